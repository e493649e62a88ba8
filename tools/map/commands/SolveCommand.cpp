#include <fmt/core.h>
#include <array>
#include <cmath>
#include "Map/SurfaceShape.h"
#include "map/Commands.h"

namespace talus {
namespace {

/// Four decimals if that is exact, and otherwise fifteen.
std::string json_number(double value) {
    const std::string brief = fmt::format("{:.4f}", value + 0.0);
    if (std::abs(value * 1e4 - std::round(value * 1e4)) < 1e-9) return brief == "-0.0000" ? "0.0000" : brief;
    return fmt::format("{:.15f}", value);
}

}  // namespace

void define_solve(Subcommand& command) {
    auto& points = command.arguments<std::array<WorldVertex, 3>>();
    command.parsed("first", "X,Y,Z", points[0], parse_vertex, "A point of the plane, in world units").required();
    command.parsed("second", "X,Y,Z", points[1], parse_vertex, "Another").required();
    command.parsed("third", "X,Y,Z", points[2], parse_vertex, "And one that is not in line with those").required();
    command.footer("It prints sx, sy and b of z = sx*x + sy*y + b.\nExample: talus-map solve 0,0,1 4,0,3 -1,2,0");
    command.action([&points](Warnings&) {
        try {
            const Equation plane = plane_through(points);
            if (!std::isfinite(plane.sx + plane.sy + plane.b))
                throw ShapeError("is too large to work out", "Give world units, of 1024 map units each.");
            print_result(fmt::format("{{\"sx\":{},\"sy\":{},\"b\":{}}}\n", json_number(plane.sx),
                                     json_number(plane.sy), json_number(plane.b)));
        } catch (const ShapeError& error) {
            throw InputError({"solve"}, std::string("the plane ") + error.what(), error.remedy);
        }
        return exit_done;
    });
}

}  // namespace talus
