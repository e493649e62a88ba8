#include "MML/Slopes/SlopesReader.h"

#include <fmt/core.h>

#include "Core/Text.h"
#include "MML/Slopes/SlopesAttributes.h"

namespace talus {
namespace {

/// Reads an element's attributes into `value`. The schema check has already refused invalid ones.
template <typename Value>
Value read_attributes(const XmlElement& element, Value value = {}) {
    for (const SlopesAttribute& known : attributes_of(value)) {
        if (const XmlAttribute* attribute = element.attribute(known.name)) known.read(attribute->value);
    }
    return value;
}

template <typename Value>
std::vector<Value> read_children(const XmlElement& parent, std::string_view name) {
    std::vector<Value> values;
    for (const XmlElement* child : parent.children_named(name)) values.push_back(read_attributes<Value>(*child));
    return values;
}

std::string start_tag_of(const XmlElement& element) {
    std::string tag = '<' + element.name;
    for (const XmlAttribute& attribute : element.attributes) {
        tag += fmt::format(" {}=\"{}\"", excerpt(attribute.name), excerpt(attribute.value));
    }
    return tag + '>';
}

/// Empty if no coefficient is given. Otherwise the missing ones are 0.
std::optional<Equation> equation_of(const Coefficients& coefficients) {
    if (coefficients.values == Coefficients{}.values) return std::nullopt;
    Equation equation;
    for (Index i = 0; i < count_of(coefficient_members); ++i)
        equation.*coefficient_members[i] = coefficients.values[i].value_or(0);
    return equation.with_origin(coefficients.origin.value_or(WorldPoint{}));
}

SlopeSettingChanges settings_in(const XmlElement& parent) {
    SlopeSettingChanges changes{.grips = read_children<std::pair<Index, double>>(parent, "grip")};
    for (const XmlElement* physics : parent.children_named("physics")) changes = read_attributes(*physics, changes);
    return changes;
}

class SlopesReader {
public:
    SlopesReader(const std::string& file, Warnings& warnings) : file_(file), warnings_(warnings) {}

    Slopes read(const XmlElement& element) {
        // Check the version before the schema, since a newer version may have values that this one would refuse.
        const XmlAttribute* const stated = element.attribute("version");
        const std::int64_t version = parse_integer(stated != nullptr ? stated->value : "").value_or(slopes_version);
        if (version > slopes_version) {
            throw InputError({file_, element.line},
                             fmt::format("<slopes version=\"{}\"> is newer than version {}, which this Talus reads",
                                         version, slopes_version),
                             "Get a newer Talus.");
        }
        check_against_schema(element, file_, warnings_);

        Slopes slopes =
            read_attributes(element, Slopes{.settings = settings_in(element), .file = file_, .line = element.line});
        for (const XmlElement* level : element.children_named("level")) slopes.levels.push_back(read_level(*level));
        return slopes;
    }

private:
    LevelSlopes read_level(const XmlElement& element) const {
        LevelSlopes level =
            read_attributes(element, LevelSlopes{.settings = settings_in(element), .line = element.line});
        for (const XmlElement* polygon : element.children_named("polygon"))
            level.polygons.push_back(read_polygon(*polygon));
        return level;
    }

    PolygonSlopes read_polygon(const XmlElement& element) const {
        PolygonSlopes polygon = read_attributes(element, PolygonSlopes{.line = element.line});
        if (!polygon.corners.empty() &&
            (polygon.indices.size() > 1 || polygon.indices.front().first != polygon.indices.front().last)) {
            throw InputError({file_, element.line}, "<polygon> has corners, but its index names several polygons",
                             "Remove corners, or give each polygon an element of its own.");
        }
        for (const XmlElement& child : element.children) {
            for (const SurfaceKind kind : all_surface_kinds) {
                if (child.name == surface_names[static_cast<int>(kind)])
                    polygon.surface(kind) = read_surface(child);
            }
        }
        return polygon;
    }

    std::vector<WorldVertex> read_vertices(const XmlElement& element, const Coefficients& coefficients) const {
        std::vector<WorldVertex> vertices = read_children<WorldVertex>(element, "vertex");
        if (!vertices.empty() && equation_of(coefficients)) {
            throw InputError({file_, element.line}, start_tag_of(element) + " has both coefficients and vertices",
                             "Remove one or the other.");
        }
        if (!vertices.empty() && coefficients.origin) {
            warnings_.add({file_, element.line},
                          "origin is for coefficients; vertices are always in map coordinates");
        }
        return vertices;
    }

    SurfaceSlope read_surface(const XmlElement& element) const {
        const auto coefficients = read_attributes<Coefficients>(element);
        SurfaceSlope slope =
            read_attributes(element, SurfaceSlope{.origin = coefficients.origin.value_or(WorldPoint{}),
                                                  .line = element.line,
                                                  .tag = start_tag_of(element)});
        slope.shape = {equation_of(coefficients), read_vertices(element, coefficients),
                       read_children<Arch>(element, "arch"), read_children<Wave>(element, "wave")};
        if (slope.keeps_flat_height && element.name == "liquid")
            warnings_.add({file_, element.line}, "flat is ignored in <liquid>, which has no flat height");
        for (const XmlElement* motion : element.children_named("motion")) {
            if (slope.motion)
                throw InputError({file_, motion->line}, "a surface has a second <motion>",
                                 "Put all its keys into one.");
            slope.motion = read_motion(*motion);
        }
        return slope;
    }

    MotionSpec read_motion(const XmlElement& element) const {
        // The first pass reads the trigger, which decides the attribute that the second pass takes the source from.
        MotionSpec motion = read_attributes(element, read_attributes(element, MotionSpec{.line = element.line}));
        for (const MotionTrigger trigger : sourced_triggers) {
            const std::string_view name = trigger_names[static_cast<int>(trigger)];
            const bool is_given = element.attribute(name) != nullptr;
            if (trigger == motion.rules.trigger && !is_given) {
                throw InputError({file_, element.line}, fmt::format("<motion trigger=\"{0}\"> has no {0}", name),
                                 fmt::format("Add {}=\"...\" with its number.", name));
            }
            if (trigger != motion.rules.trigger && is_given)
                warnings_.add({file_, element.line}, fmt::format("{0} is ignored without trigger=\"{0}\"", name));
        }
        if (motion.rules.source != none && motion.rules.mode != MotionMode::once)
            warnings_.add({file_, element.line}, R"(mode is ignored without trigger="start" or trigger="enter")");
        for (const XmlElement* child : element.children_named("key")) {
            MotionKey& key = motion.keys.emplace_back(read_attributes(*child, MotionKey{.line = child->line}));
            key.coefficients = read_attributes<Coefficients>(*child);
            key.vertices = read_vertices(*child, key.coefficients);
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
    // A missing <marathon> root is accepted, since older engines would skip the element either way.
    for (const XmlElement* root : document.top.children_named("slopes")) elements.push_back(root);
    return elements;
}

std::vector<Slopes> read_slopes(const XmlDocument& document, Warnings& warnings) {
    std::vector<Slopes> found;
    for (const XmlElement* element : slopes_elements(document))
        found.push_back(SlopesReader(document.file, warnings).read(*element));
    return found;
}

bool mentions_slopes(ByteView text) {
    return lower_case(decode_text(text)).find("<slopes") != std::string::npos;
}

}  // namespace talus
