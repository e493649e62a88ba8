#pragma once

#include <string>

#include "Client/Preferences/Preferences.h"
#include "Core/Error.h"

namespace talus {

/// Keeps the preferences on disk, apart from what the command line has overridden for one run.
class PreferencesFile {
public:
    /// A file that cannot be used is set aside, with a warning, and the usual preferences stand in for it.
    PreferencesFile(std::string path, Warnings& warnings);

    /// As they were at the start.
    const Preferences& stored() const { return stored_; }
    /// Changes count from these.
    void start_from(const Preferences& in_use) { last_written_ = last_seen_ = in_use; }
    /// Puts what has changed since the last call, if anything, into the file as it is on disk now. Throws
    /// InputError, once for each change; what could not be written goes with the next.
    void keep(const Preferences& in_use);

private:
    std::string path_;
    Preferences stored_;
    Preferences last_seen_;
    Preferences last_written_;
};

}  // namespace talus
