#include "Editor/Viewport/Viewport.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "Editor/Session/TestGame.h"
#include "Editor/Viewport/SurfaceMarkers.h"

namespace talus::editor {
namespace {

/// Wider than the game's, to take in a room.
constexpr double half_view = 0.6;
constexpr double steepest_pitch = 89 * radians_per_degree;
/// Above a floor, in WU.
constexpr double rescue_height = 0.8;
// In WU and degrees, for a second or a notch of the wheel.
constexpr double flying_speed = 3;
constexpr double haste = 3;
constexpr double wheel_stride = 0.5;
constexpr double turning_speed = 100;
// In the Gui's units.
constexpr float grip_reach = 11;
constexpr float snap_reach = 7;
constexpr float slack_of_a_click = 4;

}  // namespace

Viewport::Viewport(EditSession& bench, const EditorOptions& aids, const Keyboard& keyboard, const GameState& blank,
                   const Camera& camera, gl::TextureFilter filter)
    : bench_(bench),
      aids_(aids),
      keyboard_(keyboard),
      stage_(blank, bench.level(), filter),
      sight_(bench.level()),
      shown_(bench.draft().sloped()) {
    go_to(camera);
}

void Viewport::go_to(const Camera& camera) {
    camera_ = camera;
    camera_.half_height = half_view;
}

PendingEdit Viewport::sketch() const {
    if (!drag_ || shown_ != bench_.draft().sloped()) return bench_.sketch();
    PendingEdit dragged = drag_->raised_by(snap_.rise);
    // Neighbours that are being dragged along come last.
    dragged.pieces.resize(bench_.selection().polygons.size());
    return dragged;
}

std::string Viewport::under_pointer() const {
    if (!hit_) return {};
    const WorldVertex& at = hit_->point;
    return fmt::format("{}  at {:.2f}, {:.2f}  height {:.3f}",
                       name_of(Selection{hit_->face.kind, {hit_->face.polygon}}), at.x, at.y,
                       std::round(at.z * 1000) / 1000 + 0.0);
}

void Viewport::steer(ScreenPoint turn, double seconds) {
    const ImGuiIO& io = ImGui::GetIO();
    if (drag_) return;
    is_looking_ = is_looking_ ? ImGui::IsMouseDown(ImGuiMouseButton_Right)
                              : ImGui::IsMouseClicked(ImGuiMouseButton_Right) && !io.WantCaptureMouse;
    const double held = io.WantCaptureKeyboard || io.KeyCtrl ? 0 : seconds;
    const auto axis_of = [this](SDL_Scancode positive, SDL_Scancode negative) {
        return (keyboard_.is_down(positive) ? 1.0 : 0.0) - (keyboard_.is_down(negative) ? 1.0 : 0.0);
    };
    if (!is_looking_) turn = {};
    camera_.yaw +=
        (turn.x + axis_of(SDL_SCANCODE_RIGHT, SDL_SCANCODE_LEFT) * turning_speed * held) * radians_per_degree;
    camera_.pitch +=
        (axis_of(SDL_SCANCODE_UP, SDL_SCANCODE_DOWN) * turning_speed * held - turn.y) * radians_per_degree;
    camera_.pitch = std::clamp(camera_.pitch, -steepest_pitch, steepest_pitch);

    const Axes level_axes(camera_.yaw, 0);
    WorldVertex move = (level_axes.forward * axis_of(SDL_SCANCODE_W, SDL_SCANCODE_S) +
                        level_axes.right * axis_of(SDL_SCANCODE_D, SDL_SCANCODE_A) +
                        level_axes.up * (axis_of(SDL_SCANCODE_E, SDL_SCANCODE_Q) / 2)) *
                       (flying_speed * held);
    if (!io.WantCaptureMouse)
        move = move + Axes(camera_.yaw, camera_.pitch).forward * (wheel_stride * io.MouseWheel);
    // At rest it stays put, so that a floor which is dragged past it does not carry it off.
    if (length_of(move) > 0) fly(level(), move * (io.KeyShift ? haste : 1), camera_);
}

void Viewport::frame(ScreenBox box, double seconds) {
    const Size size{std::max(static_cast<int>(box.width), 1), std::max(static_cast<int>(box.height), 1)};
    // The pointer is on what the last frame showed.
    if (lens_.camera.polygon != none) point();
    keep_up();
    stage_.advance(seconds, aids_.is_watching, bench_.selection(), bench_.pose());
    lens_ = {stage_.draw(camera_, size, aids_.is_bright), box};
    sight_.update(level(), lens_.camera, static_cast<double>(size.width) / size.height);
    find_grips();
    draw_marks(size);

    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    canvas.PushClipRect({box.x, box.y}, {box.right(), box.bottom()});
    draw_boundary(canvas);
    drag_ ? draw_drag(canvas) : draw_grips(canvas);
    canvas.PopClipRect();
}

void Viewport::keep_up() {
    if (drag_ || (shown_ == bench_.draft().sloped() && is_shown_flat_ == aids_.is_flat)) return;
    shown_ = bench_.draft().sloped();
    is_shown_flat_ = aids_.is_flat;
    stage_.show(aids_.is_flat ? flat_version_of(bench_.level()) : bench_.level(), false);
    troubles_ = {};
    // A floor that has risen over the camera would leave it nothing to see.
    const WorldPoint place{camera_.x, camera_.y};
    if (camera_.z < point_on(stage_.world(), {camera_.polygon, SurfaceKind::floor}, place).z)
        hover_over(level(), camera_.polygon, place, rescue_height, camera_);
}

bool Viewport::has_grips() const {
    return !aids_.is_flat && !aids_.is_watching && !bench_.draft().is_locked();
}

WorldVertex Viewport::place_of(const Grip& grip) const {
    const Selection& selection = bench_.selection();
    if (selection.kind != SurfaceKind::media) return grip.at;
    const Index media = level().polygons[selection.polygons[grip.piece]].media;
    return grip.at + WorldVertex{0, 0, fine_to_world(stage_.world().medias[media].level)};
}

void Viewport::find_grips() {
    // In a large selection they stay while the pointer is on one, which may be off its polygon.
    const std::vector<Index>& polygons = bench_.selection().polygons;
    Index pointed = is_index_of(hovered_grip_, grips_) && is_index_of(grips_[hovered_grip_].piece, polygons)
                        ? polygons[grips_[hovered_grip_].piece]
                        : none;
    if (pointed == none && hit_) pointed = hit_->face.polygon;
    grips_.clear();
    hovered_grip_ = none;
    if (!has_grips() || drag_ || is_painting_) return;
    const PendingEdit sketch = bench_.sketch();
    for (Index piece = 0; piece < count_of(polygons); ++piece) {
        const bool is_wanted = polygons.size() <= most_pieces_with_grips || polygons[piece] == pointed ||
                               piece + 1 == count_of(polygons);
        if (!is_wanted || sight_.clip_windows_of(polygons[piece]).empty()) continue;
        const std::vector<Grip> own = grips_of(sketch, piece);
        grips_.insert(grips_.end(), own.begin(), own.end());
    }
    if (ImGui::GetIO().WantCaptureMouse || is_looking_) return;
    float nearest = grip_reach * unit();
    for (Index i = 0; i < count_of(grips_); ++i) {
        const std::optional<ScreenPoint> pixel = lens_.pixel_of(place_of(grips_[i]));
        const ScreenPoint off = pixel.value_or(ScreenPoint{}) - from_gui(ImGui::GetMousePos());
        if (!pixel || std::hypot(off.x, off.y) > nearest) continue;
        nearest = std::hypot(off.x, off.y);
        hovered_grip_ = i;
    }
}

void Viewport::point() {
    const ImGuiIO& io = ImGui::GetIO();
    const bool is_current = shown_ == bench_.draft().sloped();
    if (drag_) {
        // The file may have been loaded again under it.
        is_current ? follow_drag() : drag_.reset();
        return;
    }
    hit_.reset();
    if (!io.WantCaptureMouse && !is_looking_ && lens_.box.contains(from_gui(io.MousePos))) {
        hit_ = hit_at(from_gui(io.MousePos));
        if (is_painting_) paint();
        if (!is_current) hovered_grip_ = none;
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) press();
    }
    if (held_ && !bench_.selection().holds(held_->face)) held_.reset();
    if (held_ && has_grips() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, slack_of_a_click * unit())) {
        const std::vector<Index>& polygons = bench_.selection().polygons;
        Grip grip{
            Grip::Kind::whole,
            static_cast<Index>(std::find(polygons.begin(), polygons.end(), held_->face.polygon) - polygons.begin()),
            0, held_->point};
        grip.at.z -= place_of(grip).z - grip.at.z;
        begin_drag(grip);
        follow_drag();
        return;
    }
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
    if (held_) bench_.select({held_->face.kind, {held_->face.polygon}});
    held_.reset();
    is_painting_ = false;
}

std::optional<Hit> Viewport::hit_at(ScreenPoint pixel) const {
    const std::span<const MediaState> medias = stage_.world().medias;
    return pick(level(), aids_.picks_liquids ? medias : medias.first(0), lens_.camera, lens_.ray_through(pixel));
}

/// All along the pointer's way since the last frame, or a quick sweep would skip narrow steps.
void Viewport::paint() {
    const ScreenPoint way = from_gui(ImGui::GetIO().MouseDelta);
    const ScreenPoint start = from_gui(ImGui::GetMousePos()) - way;
    const int pixels = std::max(static_cast<int>(std::hypot(way.x, way.y)), 1);
    for (int i = 1; i <= pixels; ++i) {
        const ScreenPoint pixel = start + way * (static_cast<float>(i) / static_cast<float>(pixels));
        const std::optional<Hit> hit = lens_.box.contains(pixel) ? hit_at(pixel) : std::nullopt;
        if (hit && hit->face.kind == bench_.selection().kind && !bench_.selection().holds(hit->face))
            bench_.toggle(hit->face);
    }
}

void Viewport::press() {
    const bool adds = ImGui::GetIO().KeyShift;
    if (hovered_grip_ != none && !adds && is_index_of(grips_[hovered_grip_].piece, bench_.selection().polygons)) {
        begin_drag(grips_[hovered_grip_]);
    } else if (!hit_) {
        if (!adds) bench_.select({});
    } else if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        Selection joined{hit_->face.kind, joined_to(*bench_.draft().sloped(), hit_->face)};
        for (const Index polygon : bench_.selection().polygons) {
            if (adds && bench_.selection().kind == joined.kind && !joined.holds({polygon, joined.kind}))
                joined.polygons.push_back(polygon);
        }
        std::reverse(joined.polygons.begin(), joined.polygons.end());
        bench_.select(std::move(joined));
    } else if (adds) {
        bench_.toggle(hit_->face);
        is_painting_ = bench_.selection().holds(hit_->face);
    } else if (bench_.selection().holds(hit_->face)) {
        held_ = hit_;
    } else {
        bench_.select({hit_->face.kind, {hit_->face.polygon}});
    }
}

void Viewport::begin_drag(const Grip& grip) {
    drag_.emplace(bench_.sketch(), grip, aids_.drags_neighbours);
    snap_ = {};
    held_.reset();
    hit_.reset();
}

void Viewport::follow_drag() {
    const ImGuiIO& io = ImGui::GetIO();
    const bool is_cancelled =
        keyboard_.was_pressed(SDL_SCANCODE_ESCAPE) || ImGui::IsMouseClicked(ImGuiMouseButton_Right);
    if (is_cancelled || !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        const Drag ended = *std::exchange(drag_, std::nullopt);
        if (!is_cancelled && snap_.rise != 0)
            bench_.reshape("the drag", [&](PendingEdit& sketch) { sketch = ended.raised_by(snap_.rise); });
        shown_.reset();
        return;
    }
    const ViewProjection lens{camera_, lens_.box};
    const WorldVertex place = place_of(drag_->grip());
    const double rise = lens.rise_between(place, io.MouseClickedPos[ImGuiMouseButton_Left].y, io.MousePos.y);
    const Snap snap =
        io.KeyCtrl ? drag_->snapped(rise, 1.0 / units_per_world, 0)
                   : drag_->snapped(rise, grids[aids_.grid], snap_reach * unit() * lens.pixel_size_at(place));
    try {
        if (snap.rise != snap_.rise) {
            stage_.show(drag_->raised_by(snap.rise).preview(), true);
            troubles_[static_cast<int>(OverlayKind::steep)].reset();
            troubles_[static_cast<int>(OverlayKind::pinched)].reset();
        }
        snap_ = snap;
    } catch (const std::runtime_error&) {
        // It has left the world, so it stays where it last was.
        snap_.to = {};
    }
}

}  // namespace talus::editor
