// An SVG page, with a heading and a legend of the styles that were used on it.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "Core/Geometry.h"
#include "MapEditing/Findings/Finding.h"
#include "map/plot/Styles.h"

namespace talus::plot {

/// In pixels from the top left of the page.
struct Pixel {
    double x = 0;
    double y = 0;
};

/// A rectangle of the page, and the part of the world that it shows.
struct View {
    Pixel corner;
    /// The world points at the top left and the bottom right. In a section, y is minus the height.
    WorldPoint low;
    WorldPoint high;
    /// Pixels to the world unit.
    double scale = 1;

    Pixel operator()(WorldPoint p) const {
        return {corner.x + (p.x - low.x) * scale, corner.y + (p.y - low.y) * scale};
    }
    Pixel far_corner() const { return (*this)(high); }
    bool shows(WorldPoint p) const { return p.x >= low.x && p.x <= high.x && p.y >= low.y && p.y <= high.y; }
};

/// Many shapes that are drawn as one, so that no cracks show between them.
class SvgPath {
public:
    void add_line(Pixel from, Pixel to);
    void add_area(const View& view, std::span<const WorldPoint> corners);
    void add_box(Pixel low, Pixel high);
    /// `size` is from the marker's middle to its tip. `turn` is in radians, clockwise from east.
    void add_marker(Shape shape, Pixel at, double size, double turn = 0);

    const std::string& data() const { return data_; }

private:
    void add_point(char command, Pixel p);

    std::string data_;
    Pixel pen_;
};

enum class Anchor : std::uint8_t { start, middle, end };

class SvgPage {
public:
    static constexpr double legend_width = 215;
    /// Where a drawing can begin, clear of the heading and the grid's numbers.
    static constexpr Pixel origin{56, 100};

    SvgPage(std::string_view title, std::string_view subtitle);

    /// A viewer shows the tip when the pointer is over the path.
    void draw(const SvgPath& path, const PathStyle& style, std::string_view tip = {});
    void fill(const SvgPath& path, std::string_view colour);
    /// `at` is half-way up the letters.
    void write(std::string_view text, Pixel at, const TextStyle& text_style, Anchor anchor = Anchor::middle);
    /// Writes the text only if its space is not yet reserved. Returns whether it did.
    bool write_if_room(std::string_view text, Pixel at, const TextStyle& text_style);
    bool reserve_space(Pixel middle, double width, double height);

    /// Drawing between these two calls is clipped to the view.
    void begin_clip(const View& view);
    void end_clip();
    /// Draws grid lines and their coordinates. `upward` labels y as a height.
    void draw_grid(const View& view, bool upward);
    /// Draws the styles used so far, and a scale bar. Returns the position below them.
    Pixel draw_legend(Pixel at, double scale);

    std::string to_svg(Pixel size) const;

private:
    std::string title_;
    std::string body_;
    std::vector<PathStyle> used_;
    int views_ = 0;
    /// The reserved space, as rows of small cells.
    std::vector<std::vector<bool>> taken_;
};

double width_of(std::string_view text, const TextStyle& text_style);
inline std::string short_number(double value) {
    return check::format_number(value, 2);
}
/// The least of 0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8 and 16 that is no less than `least`.
double round_step(double least);

}  // namespace talus::plot
