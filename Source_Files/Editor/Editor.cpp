#include "Editor/Editor.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <thread>
#include <utility>

#include "Client/Input/InputDevices.h"
#include "Editor/Panels/Inspector.h"
#include "Editor/Panels/Panels.h"
#include "Editor/Playtest.h"
#include "Game/HotReload.h"
#include "Render/Scene/Scene.h"

namespace talus::editor {
namespace {

using Prompt = FileSync::Prompt;

constexpr std::chrono::milliseconds min_frame_time{4};
/// After this long with no input, frames come only every `idle_frame_seconds`, to watch the files.
constexpr double seconds_before_idle = 0.5;
constexpr double idle_frame_seconds = 0.2;
/// The camera flies for at most this long in a frame, so that it does not jump after loading or idling.
constexpr double max_frame_seconds = 0.1;
constexpr float degrees_per_mouse_count = 0.15F;
// In layout units.
constexpr float toolbar_height = 43;
constexpr float side_panel_width = 320;

ScreenBox viewport_box() {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    const float top = std::round(toolbar_height * gui_scale());
    return {0, top, std::max(size.x - std::round(side_panel_width * gui_scale()), 1.0F),
            std::max(size.y - top, 1.0F)};
}

/// A camera over the player's start, high enough to show the floor's shape.
Camera camera_over_start(const Level& level) {
    constexpr double height = 1.3;
    constexpr double pitch = -0.15;
    const PlayerStart start = default_start(level);
    Camera camera{.yaw = to_radians(start.yaw), .pitch = pitch};
    place_camera_above(level, start.polygon, to_world(start.position), height, camera);
    return camera;
}

/// The camera at the place that the command line gave, or else over the start.
Camera first_camera(const GameState& base, const Level& level) {
    if (!base.options.at && !base.options.polygon && !base.options.facing_degrees) return camera_over_start(level);
    // The base game's player stands on the flat floor, which may be far from the sloped one.
    Camera camera = capture_scene(base.world, 0).camera;
    const Player& player = base.local_player();
    camera.z +=
        fine_to_world(level.polygons[player.polygon].floor.surface.height_at(player.position) - player.feet);
    return camera;
}

/// The camera at the matching place in a new version of the map.
Camera matching_camera(const Level& before, const Camera& camera, const Level& after) {
    const Spot spot = matching_spot(
        before, {camera.polygon, world_to_fine({camera.x, camera.y}), world_to_fine(camera.z)}, after);
    const glm::dvec3 eye = to_vec3(spot.position, spot.z);
    return {eye.x, eye.y, eye.z, camera.yaw, camera.pitch, spot.polygon};
}

/// The main loop. It owns the editor's parts, lays them out, and gives each frame to them or to a play test.
class EditorLoop {
public:
    EditorLoop(GameState base, Window& window, const Preferences& preferences, const std::string& trace_path)
        : window_(window),
          preferences_(preferences),
          state_(std::move(base)),
          playtest_(state_, preferences_, window.backend(), trace_path) {
        open_viewport(state_.files.base(), first_camera(state_.files.base(), state_.session.level()));
        window_.set_vsync(preferences_.vsync);
        if (preferences_.full_screen) window_.set_full_screen(true);
    }

    void run() {
        using Clock = std::chrono::steady_clock;
        for (Clock::time_point last_frame = Clock::now(); !state_.files.has_quit;) {
            const Clock::time_point now = Clock::now();
            const double seconds = std::chrono::duration<double>(now - std::exchange(last_frame, now)).count();
            watch_files(seconds);
            frame(seconds);
            const bool is_busy = playtest_.is_running() || gui_.is_busy() || viewport_->preview().is_animated();
            idle_seconds_ = is_busy ? 0 : idle_seconds_ + seconds;
            if (idle_seconds_ > seconds_before_idle) InputDevices::wait(idle_frame_seconds);
            std::this_thread::sleep_until(now + min_frame_time);
        }
    }

private:
    void open_viewport(const GameState& base, const Camera& camera) {
        viewport_ = std::make_unique<Viewport>(state_, gui_.keyboard(), base, camera, window_.backend(),
                                               filter_for(preferences_));
    }

    void watch_files(double seconds) {
        state_.files.watch(seconds, [this](const Level* old_level) {
            if (old_level != nullptr)
                open_viewport(state_.files.base(),
                              matching_camera(*old_level, viewport_->camera().camera(), state_.session.level()));
            playtest_.reload();
        });
        if (state_.files.prompt != Prompt::nothing) playtest_.stop();
    }

    void frame(double seconds) {
        // Everything runs under `attempt`, so that a damaged texture or sound cannot lose unsaved changes.
        EditSession& session = state_.session;
        for (const InputEvent& event : devices_.poll(seconds, window_.density()))
            session.attempt([&](Document&) { handle(event); });
        if (std::exchange(state_.wants_playtest, false)) {
            session.attempt([this](Document&) { playtest_.start(viewport_->camera()); });
            if (playtest_.is_running()) gui_.release_all();
        }
        gui_.begin_frame(window_.drawable_size(), window_.density(), seconds);
        if (playtest_.is_running()) {
            playtest_.frame(seconds, devices_.sticks(), window_.drawable_size());
        } else {
            session.attempt([&](Document&) { edit(std::min(seconds, max_frame_seconds)); });
        }
        const bool is_playing = playtest_.is_running();
        const ImVec2 size = ImGui::GetIO().DisplaySize;
        notices_.draw(state_, is_playing ? ScreenBox{0, 0, size.x, size.y} : viewport_box(), is_playing,
                      is_playing ? "" : viewport_->hover_text(), seconds);
        draw_prompt_dialog(state_, gui_.keyboard());
        gui_.end_frame(window_.backend());
        window_.present();

        InputDevices::set_text_input(!is_playing);
        window_.capture_mouse(is_playing || viewport_->camera().is_looking());
        window_.set_title(window_title());
        playtest_.update_sound();
    }

    void handle(const InputEvent& event) {
        idle_seconds_ = 0;
        if (event.kind == InputEvent::Kind::quit) {
            playtest_.stop();
            state_.files.request_quit();
        } else if (event.ui_key == UiKey::full_screen && event.kind == InputEvent::Kind::pressed) {
            if (!event.is_repeat) window_.set_full_screen(preferences_.full_screen = !preferences_.full_screen);
        } else {
            playtest_.is_running() ? playtest_.handle(event, viewport_->camera()) : gui_.queue(event);
        }
    }

    void edit(double seconds) {
        const ScreenBox view = viewport_box();
        const bool has_popup = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
        // The panels come first, so that a number being typed goes to the selection that it was meant for.
        inspector_.draw({view.right(), view.y, ImGui::GetIO().DisplaySize.x - view.right(), view.height},
                        shortcuts_, *viewport_);
        draw_toolbar(state_, view);
        if (state_.files.prompt == Prompt::nothing && !has_popup) {
            shortcuts_.run(gui_.keyboard(), viewport_->camera().facing(), viewport_->is_dragging());
            const ScreenPoint turn{gui_.motion().x,
                                   preferences_.inverts_mouse ? -gui_.motion().y : gui_.motion().y};
            if (!viewport_->is_dragging())
                viewport_->camera().steer(viewport_->preview().world().level, gui_.keyboard(),
                                          turn * degrees_per_mouse_count, seconds);
        }
        state_.files.follow_document(
            [this](const GameState& base) { open_viewport(base, camera_over_start(state_.session.level())); });
        if (state_.options.shows_plan) {
            const float side = 0.45F * std::min(view.width, view.height);
            const ScreenBox box{view.right() - side - 8 * gui_scale(), view.y + 8 * gui_scale(), side, side};
            if (const std::optional<Camera> camera =
                    draw_plan(box, viewport_->preview().world().level, state_.session.selection(),
                              viewport_->camera().camera()))
                viewport_->camera().go_to(*camera);
        }
        viewport_->frame(view, seconds);
    }

    std::string window_title() const {
        const EditSession& session = state_.session;
        std::string mode = playtest_.is_running() ? "Playing" : "Editing";
        if (state_.options.shows_flat) mode += " flat";
        if (!playtest_.is_running() && !session.selection().polygons.empty())
            mode += ' ' + name_of(session.selection());
        if (!session.document().problem().empty()) mode = "Not reloaded";
        if (state_.files.prompt == Prompt::unsaved_work) mode = "Unsaved work";
        if (state_.files.prompt == Prompt::changed_on_disk) mode = "Changed on disk";
        return fmt::format("Talus - {}{} - {}", session.level().name, session.document().is_unsaved() ? "*" : "",
                           mode);
    }

    Window& window_;
    Preferences preferences_;
    EditorState state_;
    InputDevices devices_;
    Gui gui_;
    Playtest playtest_;
    Shortcuts shortcuts_{state_};
    Inspector inspector_{state_};
    Notices notices_;
    /// Replaced whenever the polygons are: for another level, or a new version of the map.
    std::unique_ptr<Viewport> viewport_;
    double idle_seconds_ = 0;
};

}  // namespace

void run_editor(GameState base, Window& window, const Preferences& preferences, const std::string& trace_path) {
    EditorLoop(std::move(base), window, preferences, trace_path).run();
}

}  // namespace talus::editor
