#pragma once

#include <string>

#include "Client/Preferences/Preferences.h"
#include "Core/Error.h"

namespace talus {

/// Keeps the preferences on disk, without the command line's overrides.
class PreferencesFile {
public:
    /// An unusable file is renamed, with a warning, and the defaults are used.
    PreferencesFile(std::string path, Warnings& warnings);

    const Preferences& stored() const { return stored_; }
    /// Sets the values against which changes are detected.
    void set_baseline(const Preferences& in_use) { last_written_ = last_seen_ = in_use; }
    /// Merges any changes since the last call into the file as it is now. Throws InputError once for each change; a
    /// change that failed is retried with the next.
    void save_changes(const Preferences& in_use);

private:
    std::string path_;
    Preferences stored_;
    Preferences last_seen_;
    Preferences last_written_;
};

}  // namespace talus
