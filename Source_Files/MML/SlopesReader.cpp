#include "MML/SlopesReader.h"

#include <fmt/core.h>

#include <utility>

#include "Core/Text.h"
#include "MML/SlopesSchema.h"

namespace talus {
namespace {

/// Nothing if the attribute is absent. The schema has already refused values that do not parse.
template <typename Parse>
auto value_of(const XmlElement& element, std::string_view name, const Parse& parse) -> decltype(parse("")) {
    const XmlAttribute* const attribute = element.attribute(name);
    if (attribute == nullptr) return std::nullopt;
    return parse(attribute->value);
}

double number_of(const XmlElement& element, std::string_view name) {
    return value_of(element, name, parse_number).value_or(0);
}

WorldPoint point_of(const XmlElement& element, std::string_view name) {
    return value_of(element, name, parse_point).value_or(WorldPoint{});
}

std::string start_tag_of(const XmlElement& element) {
    std::string tag = '<' + element.name;
    for (const XmlAttribute& attribute : element.attributes) {
        tag += fmt::format(" {}=\"{}\"", excerpt(attribute.name), excerpt(attribute.value));
    }
    return tag + '>';
}

std::optional<Equation> equation_of(const XmlElement& element) {
    constexpr std::pair<std::string_view, double Equation::*> coefficients[] = {
        {"sx", &Equation::sx},   {"sy", &Equation::sy},   {"b", &Equation::b},
        {"sxx", &Equation::sxx}, {"sxy", &Equation::sxy}, {"syy", &Equation::syy}};
    Equation equation;
    bool has_any = false;
    for (const auto& [name, coefficient] : coefficients) {
        has_any = has_any || element.attribute(name) != nullptr;
        equation.*coefficient = number_of(element, name);
    }
    return has_any ? std::optional(equation.measured_from(point_of(element, "origin"))) : std::nullopt;
}

class Reader {
public:
    Reader(const std::string& file, Warnings& warnings) : file_(file), warnings_(warnings) {}

    Slopes read(const XmlElement& element) {
        // Before the schema: a newer version may have values that this one would call wrong.
        const std::int64_t version = value_of(element, "version", parse_integer).value_or(slopes_version);
        if (version > slopes_version) {
            throw InputError({file_, element.line},
                             fmt::format("<slopes version=\"{}\"> is newer than version {}, which this Talus reads",
                                         version, slopes_version),
                             "Get a newer Talus.");
        }
        check_against_schema(element, file_, warnings_);
        mention_what_has_no_effect(element);

        Slopes slopes{
            .map_checksum = value_of(element, "map", parse_checksum), .file = file_, .line = element.line};
        for (const XmlElement* level : element.children_named("level")) slopes.levels.push_back(read_level(*level));
        return slopes;
    }

private:
    void mention_what_has_no_effect(const XmlElement& element) {
        for (const std::string_view name : {"grip", "motion", "wave"}) {
            if (element.name == name)
                warnings_.add({file_}, fmt::format("<{}> has no effect in this version", name));
        }
        for (const std::string_view name : {"friction", "gravity", "run_distance"}) {
            if (element.attribute(name) != nullptr)
                warnings_.add({file_}, fmt::format("{} has no effect in this version", name));
        }
        for (const XmlElement& child : element.children) mention_what_has_no_effect(child);
    }

    LevelSlopes read_level(const XmlElement& element) const {
        LevelSlopes level{.index = value_of(element, "index", parse_integer), .line = element.line};
        if (const XmlAttribute* name = element.attribute("name")) level.name = name->value;
        for (const XmlElement* polygon : element.children_named("polygon"))
            level.polygons.push_back(read_polygon(*polygon));
        return level;
    }

    PolygonSlopes read_polygon(const XmlElement& element) const {
        PolygonSlopes polygon{
            .indices = value_of(element, "index", parse_index_ranges).value_or(std::vector<IndexRange>{}),
            .corners = value_of(element, "corners", parse_points).value_or(std::vector<WorldPoint>{}),
            .line = element.line};
        if (!polygon.corners.empty() &&
            (polygon.indices.size() > 1 || polygon.indices.front().first != polygon.indices.front().last)) {
            throw InputError({file_, element.line}, "<polygon> has corners, but its index names several polygons",
                             "Remove corners, or give each polygon an element of its own.");
        }
        for (const XmlElement& child : element.children) {
            if (child.name == "floor") polygon.floor = read_surface(child);
            if (child.name == "ceiling") polygon.ceiling = read_surface(child);
            if (child.name == "liquid") polygon.liquid = read_surface(child);
        }
        return polygon;
    }

    SurfaceSlope read_surface(const XmlElement& element) const {
        SurfaceSlope slope{.shape = {equation_of(element)}, .line = element.line, .tag = start_tag_of(element)};
        for (const XmlElement* vertex : element.children_named("vertex")) {
            slope.shape.vertices.push_back(
                {number_of(*vertex, "x"), number_of(*vertex, "y"), number_of(*vertex, "z")});
        }
        for (const XmlElement* arch : element.children_named("arch")) {
            slope.shape.arches.push_back({point_of(*arch, "from"), point_of(*arch, "to"), number_of(*arch, "width"),
                                          number_of(*arch, "rise")});
        }
        if (slope.shape.equation && !slope.shape.vertices.empty()) {
            throw InputError({file_, element.line}, slope.tag + " has both coefficients and vertices",
                             "Remove one or the other.");
        }
        if (!slope.shape.equation && element.attribute("origin") != nullptr && !slope.shape.vertices.empty()) {
            warnings_.add({file_, element.line},
                          "origin is for coefficients; vertices are always in map coordinates");
        }
        return slope;
    }

    const std::string& file_;
    Warnings& warnings_;
};

}  // namespace

std::vector<Slopes> read_slopes(const XmlDocument& document, Warnings& warnings) {
    std::vector<const XmlElement*> elements = document.sections("slopes");
    // Older engines would skip it either way, so a missing <marathon> root is forgiven.
    for (const XmlElement* root : document.top.children_named("slopes")) elements.push_back(root);

    std::vector<Slopes> found;
    found.reserve(elements.size());
    for (const XmlElement* element : elements) found.push_back(Reader(document.file, warnings).read(*element));
    return found;
}

}  // namespace talus
