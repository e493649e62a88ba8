// How each kind of thing is drawn, and what the legend calls it.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "Map/Entities.h"

namespace talus::plot {

enum class Shape : std::uint8_t { area, line, arrow, arrowhead, dot, diamond, square, star };

struct PathStyle {
    /// The SVG class.
    std::string_view name;
    /// Empty to leave it out of the legend.
    std::string_view legend;
    Shape shape = Shape::area;
    std::string_view css;
};

namespace style {

constexpr PathStyle grid{"grid", "", Shape::line, "fill:none;stroke:#3b5570;stroke-opacity:.13"};
constexpr PathStyle frame{"frame", "", Shape::line, "fill:none;stroke:#7d8894"};
constexpr PathStyle wall{"wall", "Wall", Shape::line, "fill:none;stroke:#1e242b;stroke-width:2.4"};
constexpr PathStyle window{"window", "See-through wall", Shape::line, "fill:none;stroke:#1573c4;stroke-width:2.4"};
constexpr PathStyle ledge{"ledge", "Ledge, too high to climb", Shape::line,
                          "fill:none;stroke:#5c3413;stroke-width:1.5"};
constexpr PathStyle ledge_ticks{"ledge-ticks", "", Shape::line, "fill:none;stroke:#5c3413;stroke-width:.9"};
constexpr PathStyle step{"step", "Step", Shape::line, "fill:none;stroke:#39424c;stroke-width:.9"};
constexpr PathStyle seam{"seam", "No step", Shape::line,
                         "fill:none;stroke:#39424c;stroke-opacity:.2;stroke-width:.7"};
constexpr PathStyle hidden_wall{"beneath", "Wall of a room beneath", Shape::line,
                                "fill:none;stroke:#1e242b;stroke-opacity:.7;stroke-width:1.2;stroke-dasharray:5 4"};
constexpr PathStyle contour{"contour", "Contour", Shape::line,
                            "fill:none;stroke:#9a5a1c;stroke-opacity:.75;stroke-width:.7"};
constexpr PathStyle downhill{"downhill", "Downhill", Shape::arrow,
                             "fill:none;stroke:#27313b;stroke-opacity:.8;stroke-width:1.1"};
constexpr PathStyle steep{"steep", "Too steep to stand on", Shape::area, "fill:url(#red-hatch)"};
constexpr PathStyle low{"low", "Too low to stand in", Shape::area, "fill:url(#grey-hatch)"};
constexpr PathStyle solid{"solid", "Solid", Shape::area, "fill:#79818a"};
constexpr PathStyle ice{"ice", "Slippery", Shape::area, "fill:url(#dots)"};
constexpr PathStyle door{"door", "Door", Shape::area, "fill:#f59f1b;fill-opacity:.85"};
constexpr PathStyle lift{"lift", "Lift or press", Shape::area, "fill:#9a63d8;fill-opacity:.5"};
constexpr PathStyle motion{"motion", "Slope that moves", Shape::area,
                           "fill:none;stroke:#c2189b;stroke-width:1.4;stroke-dasharray:4 3"};
constexpr PathStyle harm{"harm", "Harmful floor", Shape::area, "fill:#e8402a;fill-opacity:.35"};
constexpr PathStyle teleporter{"teleporter", "Teleporter or exit", Shape::area, "fill:#00b8b0;fill-opacity:.6"};

/// Indexed by `MediaKind`.
constexpr std::array<PathStyle, media_kind_count> medias{{
    {"water", "Water", Shape::area, "fill:#3d9be9;fill-opacity:.55"},
    {"lava", "Lava", Shape::area, "fill:#ff5a1f;fill-opacity:.7"},
    {"goo", "Goo", Shape::area, "fill:#d8369a;fill-opacity:.55"},
    {"sewage", "Sewage", Shape::area, "fill:#6f9416;fill-opacity:.6"},
    {"jjaro", "Jjaro liquid", Shape::area, "fill:#2a9d8f;fill-opacity:.6"},
}};

constexpr PathStyle start{"start", "Player's start", Shape::arrowhead, "fill:#0a9a3c;stroke:#fff;stroke-width:1.2"};
constexpr PathStyle monster{"monster", "Monster", Shape::arrowhead, "fill:#d3202a;stroke:#fff;stroke-width:.8"};
constexpr PathStyle item{"item", "Item", Shape::diamond, "fill:#1554d1;stroke:#fff;stroke-width:.8"};
constexpr PathStyle scenery{"scenery", "Scenery", Shape::dot, "fill:#56606a;stroke:#fff;stroke-width:.8"};
constexpr PathStyle goal{"goal", "Checkpoint", Shape::star, "fill:#ffd21f;stroke:#6b5200;stroke-width:.8"};
constexpr PathStyle switch_panel{"switch", "Switch", Shape::square, "fill:#ffd21f;stroke:#1e242b;stroke-width:.9"};
constexpr PathStyle recharger{"recharger", "Recharger", Shape::square,
                              "fill:#ff7b9c;stroke:#1e242b;stroke-width:.9"};
constexpr PathStyle buffer{"buffer", "Pattern buffer", Shape::square, "fill:#fff;stroke:#1e242b;stroke-width:.9"};
constexpr PathStyle terminal{"terminal", "Terminal", Shape::square, "fill:#43e06b;stroke:#1e242b;stroke-width:.9"};

// Styles for sections.
constexpr PathStyle rock{"rock", "Solid", Shape::area, "fill:#d5d0c6"};
constexpr PathStyle air{"air", "", Shape::area, "fill:#fff"};
constexpr PathStyle floor{"floor", "Floor", Shape::line, "fill:none;stroke:#1e242b;stroke-width:2.4"};
constexpr PathStyle ceiling{"ceiling", "Ceiling or wall", Shape::line, "fill:none;stroke:#56606a;stroke-width:1.3"};
constexpr PathStyle sky{"sky", "Sky", Shape::line, "fill:none;stroke:#58b0f0;stroke-width:2;stroke-dasharray:2 4"};
constexpr PathStyle steep_floor{"slide", "Too steep to stand on", Shape::line,
                                "fill:none;stroke:#d3202a;stroke-width:3.2"};
constexpr PathStyle true_surface{"truth", "The true surfaces", Shape::line,
                                 "fill:none;stroke:#c2189b;stroke-width:1.2;stroke-dasharray:5 4"};
constexpr PathStyle figure{"figure", "The player, to scale", Shape::area,
                           "fill:#0a9a3c;fill-opacity:.3;stroke:#0a9a3c"};

}  // namespace style

struct TextStyle {
    std::string_view name;
    double size = 11;
    std::string_view css;
};

namespace text_style {

constexpr TextStyle title{"title", 22, "font-weight:bold;fill:#1e242b"};
constexpr TextStyle heading{"heading", 14, "font-weight:bold;fill:#1e242b"};
constexpr TextStyle note{"note", 12, "fill:#4a545f"};
constexpr TextStyle number{"number", 10.5, "fill:#1e242b"};
constexpr TextStyle height{"height", 9.5, "font-style:italic;fill:#7a4210"};
constexpr TextStyle contour{"contour-label", 9.5,
                            "font-style:italic;fill:#7a4210;stroke:#fff;stroke-opacity:.65;stroke-width:2.5"};
constexpr TextStyle place{"place", 13,
                          "font-weight:bold;fill:#123c6b;stroke:#fff;stroke-opacity:.8;stroke-width:3"};

}  // namespace text_style

}  // namespace talus::plot
