#include "Editor/Editor.h"

#include <SDL_scancode.h>
#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>

#include "Client/OutputCheck.h"
#include "Editor/Panels/PlanView.h"
#include "Editor/Session/TestGame.h"
#include "Game/HotReload.h"
#include "Render/Scene/Scene.h"

namespace talus::editor {
namespace {

using Clock = std::chrono::steady_clock;
using Kind = InputEvent::Kind;

constexpr std::chrono::milliseconds shortest_frame{4};
/// After this long with no input, frames come only often enough to watch the files.
constexpr double seconds_before_dozing = 0.5;
constexpr double dozing_frame_seconds = 0.2;
/// The time that loading or dozing took is not flown or played.
constexpr double longest_frame_seconds = 0.1;
constexpr float degrees_per_count = 0.15F;

/// Over the level's start, and high enough to see the floor's shape.
Camera camera_over_start(const Level& level) {
    constexpr double height = 1.3;
    constexpr double pitch = -0.15;
    const PlayerStart start = default_start(level);
    Camera camera{.yaw = to_radians(start.yaw), .pitch = pitch};
    hover_over(level, start.polygon, to_world(start.position), height, camera);
    return camera;
}

Camera first_camera(const GameState& blank, const Level& level) {
    if (!blank.options.at && !blank.options.polygon && !blank.options.facing_degrees)
        return camera_over_start(level);
    // The player's feet are on the map's flat floor, which may be far from the true one.
    Camera camera = capture_scene(blank.world, 0).camera;
    const Player& player = blank.world.players.front();
    camera.z +=
        fine_to_world(level.polygons[player.polygon].floor.surface.height_at(player.position) - player.feet);
    return camera;
}

/// All that are watched but the one that is being edited.
std::vector<std::string> other_files_of(const Scenario& scenario) {
    std::vector<std::string> paths = hot_reload_paths(scenario);
    std::erase(paths, scenario.slopes_paths().back());
    return paths;
}

const std::string& checked_trace_path(const GameState& game) {
    check_outputs(game.options, "", game);
    return game.options.trace_file;
}

}  // namespace

Editor::Editor(GameState blank, Window& window, const Preferences& preferences)
    : window_(window),
      preferences_(preferences),
      blank_(std::move(blank)),
      own_watch_({blank_.scenario->slopes_paths().back()}),
      others_watch_(other_files_of(*blank_.scenario)),
      bench_(Document(blank_.scenario, blank_.level_number)),
      trace_(checked_trace_path(blank_)),
      view_(view_of(blank_, first_camera(blank_, bench_.level()))) {
    aids_.plays_with_monsters = !blank_.options.without_monsters;
    window_.set_vsync(preferences_.vsync);
    if (preferences_.full_screen) window_.set_full_screen(true);
    sound_.set_volumes({preferences_.effects_volume / 100.0, 0});
}

void Editor::run() {
    for (Clock::time_point last_frame = Clock::now(); !has_quit_;) {
        const Clock::time_point now = Clock::now();
        const double seconds = std::chrono::duration<double>(now - std::exchange(last_frame, now)).count();
        const bool has_own_changed = own_watch_.has_changed(seconds);
        if (others_watch_.has_changed(seconds) || has_own_changed) reload();
        frame(seconds);
        idle_seconds_ = trial_ || gui_.is_busy() || view_->is_lively() ? 0 : idle_seconds_ + seconds;
        if (idle_seconds_ > seconds_before_dozing) InputDevices::wait(dozing_frame_seconds);
        std::this_thread::sleep_until(now + shortest_frame);
    }
}

void Editor::frame(double seconds) {
    // A picture or a sound that turns out to be damaged must not cost the author's work.
    for (const InputEvent& event : devices_.poll(seconds, window_.density()))
        bench_.attempt([&](Document&) { handle(event); });
    if (std::exchange(wants_trial_, false)) bench_.attempt([this](Document&) { start_trial(); });
    gui_.begin_frame(window_.drawable_size(), window_.density(), seconds);
    bench_.attempt([&](Document&) { trial_ ? play(seconds) : edit(std::min(seconds, longest_frame_seconds)); });
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    draw_notices(trial_ ? ScreenBox{0, 0, size.x, size.y} : view_box(), seconds);
    ask();
    gui_.end_frame();
    window_.present();

    InputDevices::set_text_input(!trial_);
    window_.capture_mouse(trial_ || view_->is_looking());
    window_.set_title(window_title());
    sound_.set_paused(!trial_);
    sound_.update_music();
}

void Editor::handle(const InputEvent& event) {
    idle_seconds_ = 0;
    if (event.kind == Kind::quit) {
        quit();
    } else if (event.ui_key == UiKey::full_screen && event.kind == Kind::pressed) {
        if (!event.is_repeat) window_.set_full_screen(preferences_.full_screen = !preferences_.full_screen);
    } else {
        trial_ ? handle_in_trial(event) : gui_.queue(event);
    }
}

void Editor::handle_in_trial(const InputEvent& event) {
    const bool is_press = event.kind == Kind::pressed && !event.is_repeat;
    const auto is_free_key = [&](int scancode) {
        return is_press && event.button == Button{Device::keyboard, scancode} &&
               !preferences_.bindings.action_of(event.button);
    };
    if (is_press && event.ui_key == UiKey::pause && !trial_->is_reading()) {
        end_trial();
    } else if (is_free_key(SDL_SCANCODE_1) || event.kind == Kind::focus_lost) {
        end_trial(true);
    } else if (is_free_key(SDL_SCANCODE_3)) {
        aids_.is_flat = !aids_.is_flat;
        renew_trial();
    } else {
        trial_->handle(event);
    }
}

void Editor::edit(double seconds) {
    const ScreenBox view = view_box();
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    const bool has_open_list = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    // The panels come first, so that a number that is being typed goes to the selection that it was meant for.
    draw_side_panel({view.right(), view.y, size.x - view.right(), view.height});
    draw_toolbar({0, 0, size.x, view.y});
    if (question_ == Question::nothing && !has_open_list) {
        obey_keys();
        const float upward = preferences_.inverts_mouse ? -1 : 1;
        view_->steer(ScreenPoint{gui_.motion().x, gui_.motion().y * upward} * degrees_per_count, seconds);
    }
    follow_level();
    if (aids_.shows_plan) {
        const float side = 0.45F * std::min(view.width, view.height);
        const ScreenBox box{view.right() - side - 8 * unit(), view.y + 8 * unit(), side, side};
        if (const std::optional<Camera> camera =
                draw_plan(box, view_->level(), bench_.selection(), view_->camera()))
            view_->go_to(*camera);
    }
    view_->frame(view, seconds);
}

void Editor::play(double seconds) {
    try {
        const std::optional<std::string> ending = trial_->advance(seconds, devices_.sticks());
        trial_->draw(window_.drawable_size());
        if (!ending) return;
        bench_.tell(*ending);
    } catch (const InputError& error) {
        bench_.tell(error.what(), true);
    }
    end_trial();
}

std::string Editor::window_title() const {
    std::string state = trial_ ? "Playing" : "Editing";
    if (aids_.is_flat) state += " flat";
    if (!trial_ && !bench_.selection().polygons.empty()) state += ' ' + name_of(bench_.selection());
    if (!bench_.draft().problem().empty()) state = "Not reloaded";
    if (question_ != Question::nothing)
        state = question_ == Question::unsaved_work ? "Unsaved work" : "Changed on disk";
    return fmt::format("Talus - {}{} - {}", bench_.level().name, bench_.draft().is_unsaved() ? "*" : "", state);
}

Level Editor::level_to_play() const {
    return aids_.is_flat ? flat_version_of(bench_.level()) : bench_.level();
}

void Editor::start_trial() {
    const Camera& camera = view_->camera();
    const PlayerStart start{
        .polygon = camera.polygon, .position = world_to_fine({camera.x, camera.y}), .yaw = from_degrees(facing())};
    Level level = level_to_play();
    const Fine headroom = level.polygons[start.polygon].headroom_at(start.position);
    const Fine height = blank_.world.physics.walking.height;
    if (headroom < height) {
        bench_.tell(fmt::format("The player is {:.3g} high, and there is only {:.3g} of headroom here.\nFly "
                                "somewhere higher, and play from there.",
                                fine_to_world(height), fine_to_world(std::max(headroom, Fine{0}))),
                    true);
        return;
    }
    trial_ = std::make_unique<Playtest>(game_in(std::move(level), blank_, start, aids_.plays_with_monsters),
                                        preferences_, sound_, trace_);
    gui_.release_all();
}

void Editor::renew_trial() {
    GameState fresh = game_in(level_to_play(), blank_, default_start(bench_.level()), aids_.plays_with_monsters);
    trial_ = std::make_unique<Playtest>(transfer_progress(trial_->game(), std::move(fresh)), preferences_, sound_,
                                        trace_);
}

void Editor::end_trial(bool follows_player) {
    if (follows_player) view_->go_to(trial_->camera());
    trial_.reset();
}

std::unique_ptr<Viewport> Editor::view_of(const GameState& blank, const Camera& camera) {
    return std::make_unique<Viewport>(bench_, aids_, gui_.keyboard(), blank, camera, filter_for(preferences_));
}

void Editor::reload() {
    const std::shared_ptr<const SlopedLevel> before = bench_.draft().sloped();
    bench_.attempt([&](Document& draft) {
        try {
            Warnings given_at_the_start;
            GameState blank = load_game(options_for_level(draft.number(), blank_.options), given_at_the_start);
            draft.reload(blank.scenario);
            if (draft.is_unsaved() && draft.is_changed_on_disk()) question_ = Question::changed_on_disk;
            if (!draft.problem().empty()) return;
            const bool has_new_map = blank.data().checksum != blank_.data().checksum;
            blank_ = std::move(blank);
            if (question_ != Question::changed_on_disk) {
                bench_.tell(has_new_map ? "The map changed on disk, and is reloaded."
                                        : "The slopes changed on disk, and are reloaded.");
            }
            if (has_new_map) move_view(before->level());
            if (trial_) renew_trial();
        } catch (const InputError& error) {
            draft.note_problem(error.what());
        }
    });
    if (!bench_.draft().problem().empty()) fmt::print(stderr, "{}\n", bench_.draft().problem());
    if (trial_ && question_ != Question::nothing) end_trial();
}

void Editor::move_view(const Level& before) {
    const Camera camera = view_->camera();
    const Spot spot = matching_spot(
        before, {camera.polygon, world_to_fine({camera.x, camera.y}), world_to_fine(camera.z)}, bench_.level());
    const WorldVertex eye = world_vertex(spot.position, spot.z);
    view_ = view_of(blank_, {eye.x, eye.y, eye.z, camera.yaw, camera.pitch, spot.polygon});
}

void Editor::follow_level() {
    if (blank_.level_number == bench_.draft().number()) return;
    try {
        // Not from the disk, whose map may be one that the draft has not taken.
        Warnings given_at_the_start;
        GameState blank = load_game(blank_.scenario, options_for_level(bench_.draft().number(), blank_.options),
                                    given_at_the_start);
        view_ = view_of(blank, camera_over_start(bench_.level()));
        blank_ = std::move(blank);
    } catch (const InputError& error) {
        bench_.attempt([this](Document& draft) { draft.open_level(blank_.level_number); });
        bench_.tell(error.what(), true);
    }
}

bool Editor::save(bool overwrites) {
    bool is_saved = false;
    bench_.attempt([&](Document& draft) {
        if (!overwrites && !draft.is_locked() && draft.is_changed_on_disk()) {
            question_ = Question::changed_on_disk;
            return;
        }
        const std::optional<std::string> backup = draft.save();
        is_saved = true;
        // If the files did not load together, they may now.
        if (draft.problem().empty()) own_watch_ = FileWatch({draft.path()});
        bench_.tell(fmt::format("Saved {}{}", draft.path(),
                                backup ? "\nThe version from the disk is kept as " + *backup : ""));
    });
    return is_saved;
}

void Editor::quit() {
    if (trial_) end_trial();
    has_quit_ = !bench_.draft().is_unsaved();
    if (!has_quit_) question_ = Question::unsaved_work;
}

}  // namespace talus::editor
