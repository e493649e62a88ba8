#include <fmt/core.h>

#include <utility>

#include "Client/Banners.h"
#include "Game/HotReload.h"
#include "Shell/App/App.h"

namespace talus {

void App::watch_files(double seconds) {
    // A film goes on with the files that it started with.
    if (!session_ || session_->is_replay()) {
        watch_.reset();
        reload_problem_.clear();
        return;
    }
    if (watch_ && watch_->has_changed(seconds)) reload();
}

void App::start_watching() {
    const std::shared_ptr<const Scenario>& scenario = session_->game().scenario;
    std::vector<std::string> paths = scenario ? hot_reload_paths(*scenario) : std::vector<std::string>();
    if (watch_ && watch_->paths() == paths) return;
    watch_.emplace(std::move(paths));
    reload_problem_.clear();
}

void App::reload() {
    // A level that is played flat because its slopes were bad gets them as soon as they are mended.
    const bool without_slopes = options_.scenario.without_slopes && !session_->game().has_slopes_applied;
    Warnings warnings;
    std::unique_ptr<Session> next;
    try {
        // A film cannot say that its level changed, so a new one starts here.
        next = std::make_unique<Session>(reload_level(session_->game(), without_slopes, warnings), sound_, trace_,
                                         filter());
        if (last_save_) last_save_ = reload_level(*last_save_, without_slopes, warnings);
    } catch (const InputError& error) {
        fmt::print(stderr, "{}\n", error.what());
        reload_problem_ = format_for_screen(error.what());
        return;
    }
    guarded([this] { end_session(); });
    session_ = std::move(next);
    facts_.level_name = session_->game().world.level.name;
    level_start_.reset();
    reload_problem_.clear();
    has_level_sound_ = false;
    has_just_loaded_ = true;

    // A page of warnings at each save would be in the way.
    int unseen = 0;
    for (const std::string& message : warnings.messages()) {
        if (!warnings_shown_.insert(message).second) continue;
        fmt::print(stderr, "{}\n", message);
        ++unseen;
    }
    toast(unseen == 0 ? "Reloaded" : "Reloaded, with warnings on standard error");
}

}  // namespace talus
