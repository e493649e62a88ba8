#include "Shell/App/PreferenceSync.h"

#include <utility>

namespace talus {

PreferenceSync::PreferenceSync(AppContext& app, PreferencesFile& file) : app_(app), file_(file) {
    file.set_baseline(applied_);
    app.window.set_vsync(applied_.vsync);
    if (applied_.full_screen) app.window.set_full_screen(true);
}

void PreferenceSync::apply() {
    Window& window = app_.window;
    Preferences& wanted = app_.preferences;
    const Size last_size = std::exchange(window_size_, window.size());
    if (last_size != window_size_ && !applied_.full_screen)
        wanted.window_size = applied_.window_size = window_size_;

    const Preferences before = std::exchange(applied_, wanted);
    if (before.full_screen != wanted.full_screen) window.set_full_screen(wanted.full_screen);
    if (before.window_size != wanted.window_size) window.set_size(wanted.window_size);
    if (before.vsync != wanted.vsync) window.set_vsync(wanted.vsync);
    app_.sound.set_volumes({wanted.effects_volume / 100.0, wanted.music_volume / 100.0});
}

void PreferenceSync::save_periodically(double seconds) {
    seconds_since_save_ += seconds;
    if (seconds_since_save_ <= 1) return;
    seconds_since_save_ = 0;
    save();
}

}  // namespace talus
