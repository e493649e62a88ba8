#include "map/plot/SvgPage.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "Core/Text.h"
#include "MML/Xml/XmlEditor.h"

namespace talus::plot {
namespace {

/// In pixels.
constexpr double cell_size = 3;
constexpr double legend_pitch = 21;

constexpr std::string_view patterns =
    R"svg(<defs>
<pattern id="red-hatch" width="6" height="6" patternUnits="userSpaceOnUse"><rect width="6" height="6" fill="#d3202a"
 fill-opacity=".1"/><path d="M-1 1l2-2M0 6l6-6M5 7l2-2" stroke="#c81e28" stroke-opacity=".6"/></pattern>
<pattern id="grey-hatch" width="5" height="5" patternUnits="userSpaceOnUse"><rect width="5" height="5" fill="#39424c"
 fill-opacity=".2"/><path d="M-1 4l2 2M0 0l5 5M4-1l2 2" stroke="#39424c" stroke-opacity=".6"/></pattern>
<pattern id="dots" width="7" height="7" patternUnits="userSpaceOnUse"><rect width="7" height="7" fill="#e4f8ff"
 fill-opacity=".35"/><circle cx="3.5" cy="3.5" r=".9" fill="#1488b8"/></pattern>
</defs>
)svg";

std::string escaped(std::string_view text) {
    return escaped_for_xml(printable(text));
}

/// A marker's outline, centred on 0,0 with its tip at 1,0.
std::vector<Pixel> corners_of(Shape shape) {
    switch (shape) {
        case Shape::arrow: return {{-1, 0}, {1, 0}, {0.35, -0.42}, {1, 0}, {0.35, 0.42}, {1, 0}};
        case Shape::arrowhead: return {{1, 0}, {-0.75, 0.72}, {-0.35, 0}, {-0.75, -0.72}};
        case Shape::diamond: return {{0.8, 0}, {0, 0.8}, {-0.8, 0}, {0, -0.8}};
        case Shape::square: return {{0.65, 0.65}, {-0.65, 0.65}, {-0.65, -0.65}, {0.65, -0.65}};
        default: break;
    }
    constexpr int count = 10;
    std::vector<Pixel> corners;
    for (int i = 0; i < count; ++i) {
        const double radius = shape == Shape::star && i % 2 == 0 ? 1.1 : 0.5;
        const double turn = 2 * std::numbers::pi * i / count;
        corners.push_back({radius * std::sin(turn), -radius * std::cos(turn)});
    }
    return corners;
}

}  // namespace

void SvgPath::add_point(char command, Pixel p) {
    data_ += fmt::format("{}{:.1f} {:.1f}", command, p.x, p.y);
    pen_ = p;
}

void SvgPath::add_line(Pixel from, Pixel to) {
    // Continuing the last line keeps a dash pattern even.
    if (data_.empty() || data_.back() == 'Z' || std::hypot(from.x - pen_.x, from.y - pen_.y) > 0.01)
        add_point('M', from);
    add_point('L', to);
}

void SvgPath::add_area(const View& view, std::span<const WorldPoint> corners) {
    if (corners.size() < 3) return;
    for (const WorldPoint& corner : corners) add_point(&corner == corners.data() ? 'M' : 'L', view(corner));
    data_ += 'Z';
}

void SvgPath::add_box(Pixel low, Pixel high) {
    add_area({}, std::array<WorldPoint, 4>{{{low.x, low.y}, {high.x, low.y}, {high.x, high.y}, {low.x, high.y}}});
}

void SvgPath::add_marker(Shape shape, Pixel at, double size, double turn) {
    std::vector<WorldPoint> corners;
    for (const Pixel p : corners_of(shape))
        corners.push_back(
            {p.x * std::cos(turn) - p.y * std::sin(turn), p.x * std::sin(turn) + p.y * std::cos(turn)});
    add_area({.corner = at, .scale = size}, corners);
}

SvgPage::SvgPage(std::string_view title, std::string_view subtitle) : title_(title) {
    write(title, {origin.x, 30}, text_style::title, Anchor::start);
    write(subtitle, {origin.x, 56}, text_style::note, Anchor::start);
}

void SvgPage::draw(const SvgPath& path, const PathStyle& style, std::string_view tip) {
    if (path.data().empty()) return;
    if (std::ranges::none_of(used_, [&](const PathStyle& other) { return other.name == style.name; }))
        used_.push_back(style);
    body_ += fmt::format(R"(<path class="{}" style="{}" d="{}")", style.name, style.css, path.data());
    body_ += tip.empty() ? "/>\n" : fmt::format("><title>{}</title></path>\n", escaped(tip));
}

void SvgPage::fill(const SvgPath& path, std::string_view colour) {
    if (path.data().empty()) return;
    body_ += fmt::format("<path fill=\"{}\" fill-opacity=\"1\" d=\"{}\"/>\n", colour, path.data());
}

void SvgPage::write(std::string_view text, Pixel at, const TextStyle& text_style, Anchor anchor) {
    constexpr std::array anchors{"start", "middle", "end"};
    body_ += fmt::format(
        "<text class=\"{}\" x=\"{:.1f}\" y=\"{:.1f}\" font-size=\"{}\" text-anchor=\"{}\" style=\"{}\">{}</text>\n",
        text_style.name, at.x, at.y + 0.36 * text_style.size, text_style.size, anchors[static_cast<int>(anchor)],
        text_style.css, escaped(text));
}

bool SvgPage::write_if_room(std::string_view text, Pixel at, const TextStyle& text_style) {
    if (!reserve_space(at, width_of(text, text_style), 0.75 * text_style.size)) return false;
    write(text, at, text_style);
    return true;
}

bool SvgPage::reserve_space(Pixel middle, double width, double height) {
    const auto cell_of = [](double pixels) { return static_cast<std::size_t>(std::max(pixels / cell_size, 0.0)); };
    const std::size_t left = cell_of(middle.x - width / 2);
    const std::size_t right = cell_of(middle.x + width / 2) + 1;
    const std::size_t top = cell_of(middle.y - height / 2);
    const std::size_t bottom = cell_of(middle.y + height / 2) + 1;
    taken_.resize(std::max(taken_.size(), bottom));
    for (std::size_t row = top; row < bottom; ++row) {
        std::vector<bool>& cells = taken_[row];
        cells.resize(std::max(cells.size(), right));
        if (std::count(cells.begin() + left, cells.begin() + right, true) > 0) return false;
    }
    for (std::size_t row = top; row < bottom; ++row)
        std::fill(taken_[row].begin() + left, taken_[row].begin() + right, true);
    return true;
}

void SvgPage::begin_clip(const View& view) {
    SvgPath box;
    box.add_box(view.corner, view.far_corner());
    body_ +=
        fmt::format("<clipPath id=\"view-{0}\"><path d=\"{1}\"/></clipPath>\n<g clip-path=\"url(#view-{0})\">\n",
                    ++views_, box.data());
}

void SvgPage::end_clip() {
    body_ += "</g>\n";
}

void SvgPage::draw_grid(const View& view, bool upward) {
    const double step = round_step(40 / view.scale);
    const Pixel far = view.far_corner();
    SvgPath lines;
    for (auto i = static_cast<int>(std::ceil(view.low.x / step)); i * step <= view.high.x; ++i) {
        const double x = view({i * step, 0}).x;
        lines.add_line({x, view.corner.y}, {x, far.y});
        if (!upward) write(short_number(i * step), {x, view.corner.y - 11}, text_style::note);
        write(short_number(i * step), {x, far.y + 12}, text_style::note);
    }
    for (auto i = static_cast<int>(std::ceil(view.low.y / step)); i * step <= view.high.y; ++i) {
        const double y = view({0, i * step}).y;
        const std::string number = short_number(upward ? -i * step : i * step);
        lines.add_line({view.corner.x, y}, {far.x, y});
        write(number, {view.corner.x - 6, y}, text_style::note, Anchor::end);
        write(number, {far.x + 6, y}, text_style::note, Anchor::start);
    }
    draw(lines, style::grid);
    SvgPath frame;
    frame.add_box(view.corner, far);
    draw(frame, style::frame);
}

Pixel SvgPage::draw_legend(Pixel at, double scale) {
    std::vector<PathStyle> styles = used_;
    std::erase_if(styles, [](const PathStyle& style) { return style.legend.empty(); });
    std::ranges::stable_sort(styles, {}, &PathStyle::shape);
    for (const PathStyle& style : styles) {
        SvgPath swatch;
        if (style.shape == Shape::area) swatch.add_box({at.x, at.y}, {at.x + 26, at.y + 14});
        if (style.shape == Shape::line) swatch.add_line({at.x, at.y + 7}, {at.x + 26, at.y + 7});
        if (style.shape > Shape::line) swatch.add_marker(style.shape, {at.x + 13, at.y + 7}, 8);
        draw(swatch, {"swatch", "", style.shape, style.css});
        write(style.legend, {at.x + 35, at.y + 7}, text_style::note, Anchor::start);
        at.y += legend_pitch;
    }
    const double length = round_step(60 / scale);
    SvgPath bar;
    bar.add_box({at.x, at.y + 14}, {at.x + length * scale / 2, at.y + 20});
    fill(bar, "#1e242b");
    bar.add_box({at.x, at.y + 14}, {at.x + length * scale, at.y + 20});
    draw(bar, style::frame);
    write(short_number(length) + " WU", {at.x + length * scale + 8, at.y + 17}, text_style::note, Anchor::start);
    return {at.x, at.y + 2 * legend_pitch};
}

std::string SvgPage::to_svg(Pixel size) const {
    return fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0:.0f}\" height=\"{1:.0f}\" viewBox=\"0 0 {0:.0f} "
        "{1:.0f}\"\n font-family=\"DejaVu Sans, Verdana, sans-serif\" stroke-linecap=\"round\" "
        "stroke-linejoin=\"round\" paint-order=\"stroke\">\n<title>{2}</title>\n{3}"
        "<rect width=\"100%\" height=\"100%\" fill=\"#fbfaf6\"/>\n{4}</svg>\n",
        std::max(size.x, 2 * origin.x + width_of(title_, text_style::title)), size.y, escaped(title_), patterns,
        body_);
}

double width_of(std::string_view text, const TextStyle& text_style) {
    const auto starts_a_letter = [](char byte) { return (byte & 0xC0) != 0x80; };
    return 0.64 * text_style.size * static_cast<double>(std::ranges::count_if(text, starts_a_letter));
}

double round_step(double least) {
    for (const double step : {0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0}) {
        if (step >= least) return step;
    }
    return 16;
}

}  // namespace talus::plot
