#pragma once

#include <string>

#include "Core/Error.h"
#include "Shell/Preferences/Preferences.h"

namespace talus {

/// Keeps the preferences on disk, apart from what the command line has overridden for one run.
class PreferencesFile {
public:
    /// A file that cannot be used is set aside, with a warning, and the usual preferences stand in for it.
    PreferencesFile(std::string path, Warnings& warnings);

    const Preferences& stored() const { return stored_; }
    /// Changes count from these.
    void start_from(const Preferences& in_use) { last_seen_ = in_use; }
    /// Writes what has changed since the last call, if anything. Throws InputError, once for each change.
    void keep(const Preferences& in_use);

private:
    std::string path_;
    Preferences stored_;
    Preferences last_seen_;
};

}  // namespace talus
