#include "MML/Slopes/SlopesReader.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "Core/Text.h"
#include "MML/Slopes/SlopesSchema.h"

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

Coefficients coefficients_of(const XmlElement& element) {
    Coefficients coefficients{.origin = value_of(element, "origin", parse_point)};
    for (Index i = 0; i < count_of(coefficient_names); ++i)
        coefficients.values[i] = value_of(element, coefficient_names[i], parse_number);
    return coefficients;
}

std::optional<Equation> equation_of(const XmlElement& element) {
    const Coefficients coefficients = coefficients_of(element);
    if (coefficients.values == Coefficients{}.values) return std::nullopt;
    Equation equation;
    for (Index i = 0; i < count_of(coefficient_members); ++i)
        equation.*coefficient_members[i] = coefficients.values[i].value_or(0);
    return equation.with_origin(coefficients.origin.value_or(WorldPoint{}));
}

std::optional<std::string> word_of(const XmlElement& element, std::string_view name) {
    return value_of(element, name, [](std::string_view text) { return std::optional(lower_case(trimmed(text))); });
}

/// The first of `names` if the attribute is absent.
template <typename Enumeration>
Enumeration choice_of(const XmlElement& element, std::string_view name, std::span<const std::string_view> names) {
    const std::string word = word_of(element, name).value_or(std::string(names.front()));
    return static_cast<Enumeration>(std::find(names.begin(), names.end(), word) - names.begin());
}

/// Numbers too large for a record's index all become one that no level has.
Index to_index(std::int64_t number) {
    return static_cast<Index>(std::min<std::int64_t>(number, std::numeric_limits<std::int16_t>::max()));
}

SlopeSettingChanges rules_in(const XmlElement& parent) {
    SlopeSettingChanges rules;
    for (const XmlElement* physics : parent.children_named("physics")) {
        if (const auto friction = value_of(*physics, "friction", parse_number)) rules.friction = friction;
        if (const auto gravity = value_of(*physics, "gravity", parse_boolean)) rules.gravity = gravity;
        if (const auto word = word_of(*physics, "run_distance")) rules.runs_along_surface = word == "surface";
        if (const auto word = word_of(*physics, "projectiles")) rules.exact_projectiles = word == "exact";
        if (const auto word = word_of(*physics, "pathing")) rules.exact_pathing = word == "exact";
    }
    for (const XmlElement* grip : parent.children_named("grip")) {
        rules.grips.emplace_back(to_index(value_of(*grip, "monster", parse_integer).value_or(0)),
                                 number_of(*grip, "value"));
    }
    return rules;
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

        Slopes slopes{.map_checksum = value_of(element, "map", parse_checksum),
                      .rules = rules_in(element),
                      .file = file_,
                      .line = element.line};
        for (const XmlElement* level : element.children_named("level")) slopes.levels.push_back(read_level(*level));
        return slopes;
    }

private:
    LevelSlopes read_level(const XmlElement& element) const {
        LevelSlopes level{
            .index = value_of(element, "index", parse_integer), .rules = rules_in(element), .line = element.line};
        if (const XmlAttribute* name = element.attribute("name")) level.name = name->value;
        for (const XmlElement* polygon : element.children_named("polygon"))
            level.polygons.push_back(read_polygon(*polygon));
        return level;
    }

    PolygonSlopes read_polygon(const XmlElement& element) const {
        PolygonSlopes polygon{
            .indices = value_of(element, "index", parse_index_ranges).value_or(std::vector<IndexRange>{}),
            .corners = value_of(element, "corners", parse_points).value_or(std::vector<WorldPoint>{}),
            .friction = value_of(element, "friction", parse_number),
            .line = element.line};
        if (!polygon.corners.empty() &&
            (polygon.indices.size() > 1 || polygon.indices.front().first != polygon.indices.front().last)) {
            throw InputError({file_, element.line}, "<polygon> has corners, but its index names several polygons",
                             "Remove corners, or give each polygon an element of its own.");
        }
        for (const XmlElement& child : element.children) {
            if (child.name == "floor") polygon.floor = read_surface(child);
            if (child.name == "ceiling") polygon.ceiling = read_surface(child);
            if (child.name == "liquid") polygon.media = read_surface(child);
        }
        return polygon;
    }

    std::vector<WorldVertex> read_vertices(const XmlElement& element) const {
        std::vector<WorldVertex> vertices;
        for (const XmlElement* vertex : element.children_named("vertex")) {
            vertices.push_back({number_of(*vertex, "x"), number_of(*vertex, "y"), number_of(*vertex, "z")});
        }
        if (!vertices.empty() && equation_of(element)) {
            throw InputError({file_, element.line}, start_tag_of(element) + " has both coefficients and vertices",
                             "Remove one or the other.");
        }
        if (!vertices.empty() && element.attribute("origin") != nullptr) {
            warnings_.add({file_, element.line},
                          "origin is for coefficients; vertices are always in map coordinates");
        }
        return vertices;
    }

    SurfaceSlope read_surface(const XmlElement& element) const {
        SurfaceSlope slope{.shape = {equation_of(element), read_vertices(element)},
                           .origin = point_of(element, "origin"),
                           .line = element.line,
                           .tag = start_tag_of(element),
                           .keeps_flat_height = word_of(element, "flat") == "keep"};
        for (const XmlElement* arch : element.children_named("arch")) {
            slope.shape.arches.push_back({point_of(*arch, "from"), point_of(*arch, "to"), number_of(*arch, "width"),
                                          number_of(*arch, "rise")});
        }
        for (const XmlElement* wave : element.children_named("wave")) {
            slope.shape.waves.push_back({number_of(*wave, "amplitude"), number_of(*wave, "wavelength"),
                                         number_of(*wave, "seconds"), number_of(*wave, "direction")});
        }
        for (const XmlElement* motion : element.children_named("motion")) {
            if (slope.motion)
                throw InputError({file_, motion->line}, "a surface has a second <motion>",
                                 "Put all its keys into one.");
            slope.motion = read_motion(*motion);
        }
        return slope;
    }

    MotionSpec read_motion(const XmlElement& element) const {
        MotionSpec motion{{choice_of<MotionTrigger>(element, "trigger", trigger_names),
                           choice_of<MotionMode>(element, "mode", mode_names),
                           choice_of<WhenBlocked>(element, "blocked", blocked_names)},
                          {},
                          element.line};
        for (const MotionTrigger trigger : {MotionTrigger::tag, MotionTrigger::light, MotionTrigger::platform}) {
            const std::string_view name = trigger_names[static_cast<int>(trigger)];
            const std::optional<std::int64_t> source = value_of(element, name, parse_integer);
            if (trigger == motion.rules.trigger && !source) {
                throw InputError({file_, element.line}, fmt::format("<motion trigger=\"{0}\"> has no {0}", name),
                                 fmt::format("Add {}=\"...\" with its number.", name));
            }
            if (trigger == motion.rules.trigger) motion.rules.source = to_index(source.value_or(0));
            if (trigger != motion.rules.trigger && source) {
                warnings_.add({file_, element.line}, fmt::format("{0} is ignored without trigger=\"{0}\"", name));
            }
        }
        for (const XmlElement* key : element.children_named("key")) {
            motion.keys.push_back(
                {number_of(*key, "seconds"), coefficients_of(*key), read_vertices(*key), key->line});
        }
        if (motion.keys.empty()) {
            throw InputError({file_, element.line}, "<motion> has no <key>",
                             R"(Add one, such as <key seconds="2" sx="0.5"/>.)");
        }
        return motion;
    }

    const std::string& file_;
    Warnings& warnings_;
};

}  // namespace

std::vector<const XmlElement*> slopes_elements(const XmlDocument& document) {
    std::vector<const XmlElement*> elements = document.sections("slopes");
    // Older engines would skip it either way, so a missing <marathon> root is forgiven.
    for (const XmlElement* root : document.top.children_named("slopes")) elements.push_back(root);
    return elements;
}

std::vector<Slopes> read_slopes(const XmlDocument& document, Warnings& warnings) {
    const std::vector<const XmlElement*> elements = slopes_elements(document);
    std::vector<Slopes> found;
    found.reserve(elements.size());
    for (const XmlElement* element : elements) found.push_back(Reader(document.file, warnings).read(*element));
    return found;
}

}  // namespace talus
