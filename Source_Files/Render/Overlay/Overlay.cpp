#include "Render/Overlay/Overlay.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <numbers>
#include <utility>

#include "Core/Text.h"

namespace talus {
namespace {

constexpr float whole_turn = 2 * std::numbers::pi_v<float>;

/// Shapes sample the glyph atlas's one opaque pixel, so that they share a draw call with text.
Overlay::Vertex solid_vertex(ScreenPoint at, Pixel colour) {
    return {at, {0.5F, 0.5F}, colour};
}

ScreenPoint heading(float radians) {
    return {std::cos(radians), std::sin(radians)};
}

ScreenPoint unit_normal(ScreenPoint from, ScreenPoint to) {
    const ScreenPoint along = to - from;
    const float length = std::hypot(along.x, along.y);
    return length > 0 ? ScreenPoint{along.y, -along.x} * (1 / length) : ScreenPoint{};
}

/// The number of chords that stay within a tenth of a pixel of an arc.
int chords_for(float radius, float radians) {
    return static_cast<int>(std::clamp(std::abs(radians) * std::sqrt(std::max(radius, 1.0F)) * 1.2F, 6.0F, 512.0F));
}

/// A stroke's cross-section, as offsets from its middle with their colours. One under a pixel wide is drawn
/// fainter.
std::array<std::pair<float, Pixel>, 4> stroke_profile(float thickness, Pixel colour) {
    const float core = std::max(thickness - 1, 0.0F) / 2;
    const Pixel ink = faded(colour, thickness);
    return {{{-core - 1, faded(colour, 0)}, {-core, ink}, {core, ink}, {core + 1, faded(colour, 0)}}};
}

bool is_inside_character(std::string_view text, std::size_t at) {
    return at < text.size() && (text[at] & 0xC0) == 0x80;
}

}  // namespace

Pixel faded(Pixel colour, float opacity) {
    return mixed({colour.red, colour.green, colour.blue, 0}, colour, opacity);
}

Pixel mixed(Pixel from, Pixel to, float fraction) {
    const auto mix = [fraction](float a, float b) {
        return static_cast<std::uint8_t>(std::lround(a + (b - a) * std::clamp(fraction, 0.0F, 1.0F)));
    };
    return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue), mix(from.alpha, to.alpha)};
}

ScreenBox fitted(Size picture, ScreenBox room) {
    const ScreenPoint size{static_cast<float>(std::max(picture.width, 1)),
                           static_cast<float>(std::max(picture.height, 1))};
    const ScreenPoint scaled = size * std::min(room.width / size.x, room.height / size.y);
    return {room.centre().x - scaled.x / 2, room.centre().y - scaled.y / 2, scaled.x, scaled.y};
}

void Overlay::restart(Size size, Fonts& fonts) {
    size_ = size;
    atlas_ = fonts.atlas();
    clips_.assign(1, {0, 0, static_cast<float>(size.width), static_cast<float>(size.height)});
    vertices_.clear();
    runs_.clear();
}

std::span<const ColouredPoint> Overlay::coloured(std::span<const ScreenPoint> corners, Pixel colour) {
    corners_.clear();
    for (const ScreenPoint corner : corners) corners_.push_back({corner, colour});
    return corners_;
}

void Overlay::begin_run(std::shared_ptr<const Image> image, Sampling sampling) {
    if (!runs_.empty() && runs_.back().picture == image && runs_.back().sampling == sampling &&
        runs_.back().clip == clips_.back())
        return;
    runs_.push_back({vertices_.size(), std::move(image), sampling, clips_.back()});
}

void Overlay::quad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d) {
    vertices_.insert(vertices_.end(), {a, b, c, a, c, d});
}

void Overlay::textured_box(ScreenBox box, ScreenBox texels, Pixel colour) {
    quad({{box.x, box.y}, {texels.x, texels.y}, colour}, {{box.right(), box.y}, {texels.right(), texels.y}, colour},
         {{box.right(), box.bottom()}, {texels.right(), texels.bottom()}, colour},
         {{box.x, box.bottom()}, {texels.x, texels.bottom()}, colour});
}

void Overlay::vertical_gradient(ScreenBox box, Pixel top, Pixel bottom) {
    begin_run();
    quad(solid_vertex({box.x, box.y}, top), solid_vertex({box.right(), box.y}, top),
         solid_vertex({box.right(), box.bottom()}, bottom), solid_vertex({box.x, box.bottom()}, bottom));
}

void Overlay::frame(ScreenBox box, float thickness, Pixel colour) {
    const ScreenBox inner = box.inset(thickness);
    rectangle({box.x, box.y, box.width, thickness}, colour);
    rectangle({box.x, inner.bottom(), box.width, thickness}, colour);
    rectangle({box.x, inner.y, thickness, inner.height}, colour);
    rectangle({inner.right(), inner.y, thickness, inner.height}, colour);
}

void Overlay::polygon(std::span<const ColouredPoint> corners) {
    begin_run();
    for (std::size_t i = 2; i < corners.size(); ++i) {
        for (const ColouredPoint& corner : {corners[0], corners[i - 1], corners[i]})
            vertices_.push_back(solid_vertex(corner.at, corner.colour));
    }
}

void Overlay::smooth_polygon(std::span<const ColouredPoint> corners) {
    const std::size_t count = corners.size();
    const auto at = [&](std::size_t i) { return corners[i % count].at; };
    float area = 0;
    for (std::size_t i = 1; i + 1 < count; ++i) {
        const ScreenPoint a = at(i) - at(0);
        const ScreenPoint b = at(i + 1) - at(0);
        area += a.x * b.y - a.y * b.x;
    }
    if (area == 0) return;

    // The edge fades out over one pixel, half of it inside the outline.
    inner_.clear();
    outer_.clear();
    for (std::size_t i = 0; i < count; ++i) {
        const ScreenPoint normal = unit_normal(at(i + count - 1), at(i)) + unit_normal(at(i), at(i + 1));
        const ScreenPoint mitre =
            normal * (std::copysign(1.0F, area) / std::max(normal.x * normal.x + normal.y * normal.y, 0.25F));
        inner_.push_back({at(i) - mitre, corners[i].colour});
        outer_.push_back(solid_vertex(at(i) + mitre, faded(corners[i].colour, 0)));
    }
    polygon(inner_);
    for (std::size_t i = 0, before = count - 1; i < count; before = i++) {
        quad(solid_vertex(inner_[before].at, inner_[before].colour), outer_[before], outer_[i],
             solid_vertex(inner_[i].at, inner_[i].colour));
    }
}

void Overlay::smooth_polygon(std::span<const ScreenPoint> corners, Pixel colour) {
    smooth_polygon(coloured(corners, colour));
}

void Overlay::line(ScreenPoint from, ScreenPoint to, float thickness, Pixel colour) {
    begin_run();
    const ScreenPoint across = unit_normal(from, to);
    const auto profile = stroke_profile(thickness, colour);
    for (std::size_t i = 1; i < profile.size(); ++i) {
        const auto [near, near_colour] = profile[i - 1];
        const auto [far, far_colour] = profile[i];
        if (near == far) continue;
        quad(solid_vertex(from + across * near, near_colour), solid_vertex(to + across * near, near_colour),
             solid_vertex(to + across * far, far_colour), solid_vertex(from + across * far, far_colour));
    }
}

void Overlay::disc(ScreenPoint centre, float radius, Pixel colour) {
    const int chords = chords_for(radius, whole_turn);
    corners_.resize(chords);
    for (int i = 0; i < chords; ++i)
        corners_[i] = {centre + heading(whole_turn * static_cast<float>(i) / static_cast<float>(chords)) * radius,
                       colour};
    smooth_polygon(corners_);
}

void Overlay::circle(ScreenPoint centre, float radius, float thickness, Pixel colour) {
    arc(centre, radius, 0, whole_turn, thickness, colour);
}

void Overlay::arc(ScreenPoint centre, float radius, float from, float to, float thickness, Pixel colour) {
    begin_run();
    const int chords = chords_for(radius + thickness, to - from);
    const auto profile = stroke_profile(thickness, colour);
    const auto vertex = [&](int chord, std::size_t ring) {
        const float angle = from + (to - from) * static_cast<float>(chord) / static_cast<float>(chords);
        return solid_vertex(centre + heading(angle) * std::max(radius + profile[ring].first, 0.0F),
                            profile[ring].second);
    };
    for (int chord = 0; chord < chords; ++chord) {
        for (std::size_t ring = 1; ring < profile.size(); ++ring)
            quad(vertex(chord, ring - 1), vertex(chord + 1, ring - 1), vertex(chord + 1, ring),
                 vertex(chord, ring));
    }
}

void Overlay::picture(std::shared_ptr<const Image> image, ScreenBox box, Pixel tint, bool smooth) {
    if (!image || image->pixels.empty()) return;
    const ScreenBox whole{0, 0, static_cast<float>(image->width), static_cast<float>(image->height)};
    begin_run(std::move(image), smooth ? Sampling::mipmapped : Sampling::nearest);
    textured_box(box, whole, tint);
}

void Overlay::triangles(std::shared_ptr<const Image> image, std::span<const Vertex> vertices) {
    assert(vertices.size() % 3 == 0);
    begin_run(std::move(image), Sampling::linear);
    vertices_.insert(vertices_.end(), vertices.begin(), vertices.end());
}

float Overlay::text(ScreenPoint at, std::string_view line, const TextStyle& style) {
    const TextLayout& layout = atlas_->lay_out(line, style);
    const float left = std::round(at.x - layout.width * static_cast<float>(style.align) / 2);
    const float top = std::round(at.y);
    begin_run();
    for (const PlacedGlyph& glyph : layout.glyphs) {
        const auto width = static_cast<float>(glyph.size.width);
        const auto height = static_cast<float>(glyph.size.height);
        textured_box({left + static_cast<float>(glyph.x), top + static_cast<float>(glyph.y), width, height},
                     {static_cast<float>(glyph.atlas_x), static_cast<float>(glyph.atlas_y), width, height},
                     style.colour);
    }
    return layout.width;
}

void Overlay::label(ScreenBox box, std::string_view line, const TextStyle& style) {
    const ScreenPoint at{box.x + box.width * static_cast<float>(style.align) / 2,
                         box.centre().y - line_height(style) / 2};
    if (text_width(line, style) <= box.width) {
        text(at, line, style);
        return;
    }
    const std::size_t kept = fitting_length(line, box.width - text_width("…", style) - style.tracking, style);
    text(at, shortened_.assign(line.substr(0, kept)).append("…"), style);
}

std::size_t Overlay::fitting_length(std::string_view line, float width, const TextStyle& style) const {
    // A visible character is at least a pixel wide and at most four bytes long, which bounds the search.
    const auto most = static_cast<std::size_t>(4 * std::max(width, 1.0F));
    const auto whole = [line](std::size_t length) {
        while (length > 0 && is_inside_character(line, length)) --length;
        return length;
    };
    std::size_t fits = 0;
    for (std::size_t too_long = std::min(line.size(), most) + 1; too_long - fits > 1;) {
        const std::size_t middle = (fits + too_long) / 2;
        (text_width(line.substr(0, whole(middle)), style) <= width ? fits : too_long) = middle;
    }
    return whole(fits);
}

std::vector<std::string> Overlay::wrapped(std::string_view paragraphs, float width, const TextStyle& style) const {
    std::vector<std::string> lines;
    for (std::string_view rest : lines_of(paragraphs)) {
        do {
            std::size_t end = fitting_length(rest, width, style);
            const std::size_t space = end < rest.size() ? rest.rfind(' ', end) : std::string_view::npos;
            if (space != std::string_view::npos && space > 0) end = space;
            while (end < rest.size() && (end == 0 || is_inside_character(rest, end))) ++end;
            lines.emplace_back(rest.substr(0, end));
            rest.remove_prefix(std::min(rest.find_first_not_of(' ', end), rest.size()));
        } while (!rest.empty());
    }
    return lines;
}

void Overlay::push_clip(ScreenBox box) {
    const ScreenBox outer = clips_.back();
    const float left = std::max(box.x, outer.x);
    const float top = std::max(box.y, outer.y);
    clips_.push_back({left, top, std::max(std::min(box.right(), outer.right()) - left, 0.0F),
                      std::max(std::min(box.bottom(), outer.bottom()) - top, 0.0F)});
}

void Overlay::pop_clip() {
    assert(clips_.size() > 1);
    clips_.pop_back();
}

}  // namespace talus
