#pragma once

#include "Client/Preferences/PreferencesFile.h"
#include "Shell/App/AppContext.h"

namespace talus {

/// Keeps the window, the volumes and the preferences file in step with `AppContext::preferences`.
class PreferenceSync {
public:
    PreferenceSync(AppContext& app, PreferencesFile& file);

    /// Applies what has changed since the last call, and notes a window size that the player has dragged to.
    void apply();
    /// Saves any changes, at most once a second. Throws InputError, as does `save`.
    void save_periodically(double seconds);
    void save() { file_.save_changes(app_.preferences); }

private:
    AppContext& app_;
    PreferencesFile& file_;
    Preferences applied_ = app_.preferences;
    Size window_size_ = app_.window.size();
    double seconds_since_save_ = 0;
};

}  // namespace talus
