// A page of SVG, with a heading and a legend of the inks that were used on it.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "Core/Geometry.h"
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
    /// What is at the top left and the bottom right. In a section, y is the height with its sign changed.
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
class Path {
public:
    void add_line(Pixel from, Pixel to);
    void add_area(const View& view, std::span<const WorldPoint> corners);
    void add_box(Pixel low, Pixel high);
    /// A shape that is `size` from its middle to its tip. `turn` is in radians, clockwise from east.
    void add_marker(Shape shape, Pixel at, double size, double turn = 0);

    const std::string& data() const { return data_; }

private:
    void add_point(char command, Pixel p);

    std::string data_;
    Pixel pen_;
};

enum class Anchor : std::uint8_t { start, middle, end };

class Sheet {
public:
    static constexpr double legend_width = 215;
    /// Where a drawing can begin, clear of the heading and the grid's numbers.
    static constexpr Pixel origin{56, 100};

    Sheet(std::string_view title, std::string_view subtitle);

    /// A viewer shows the tip when the pointer is over the path.
    void draw(const Path& path, const Ink& ink, std::string_view tip = {});
    void fill(const Path& path, std::string_view colour, double opacity = 1);
    /// `at` is half-way up the letters.
    void write(std::string_view text, Pixel at, const Lettering& lettering, Anchor anchor = Anchor::middle);
    /// Writes only where nothing has been given room yet, and says whether it did.
    bool write_if_clear(std::string_view text, Pixel at, const Lettering& lettering);
    bool take_room(Pixel middle, double width, double height);

    /// What is drawn between these two is cut off at the edge of the view.
    void enter(const View& view);
    void leave();
    /// Lines and numbers at round coordinates. `upward` numbers y as a height.
    void draw_grid(const View& view, bool upward);
    /// Lists the inks used so far, and a scale bar. Returns where there is room below.
    Pixel draw_legend(Pixel at, double scale);

    std::string finished(Pixel size) const;

private:
    std::string title_;
    std::string body_;
    std::vector<Ink> used_;
    int views_ = 0;
    /// Rows of small cells.
    std::vector<std::vector<bool>> taken_;
};

double width_of(std::string_view text, const Lettering& lettering);
/// At most two decimals, and no trailing zeros.
std::string short_number(double value);
/// The least of 0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8 and 16 that is no less than `least`.
double round_step(double least);

}  // namespace talus::plot
