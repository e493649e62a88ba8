#include "MML/Slopes/ElementSpec.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "Core/Text.h"

namespace talus {
namespace {

using Attribute = ElementSpec::Attribute;

/// Far below the 2^-24 that a level keeps, and above what a few operations on doubles lose.
constexpr double noise = 2e-13;

Attribute number(std::string name, double value, bool zero_is_default = false) {
    std::string text = number_text(value);
    const bool is_default = zero_is_default && text == "0";
    return {std::move(name), std::move(text), is_default};
}

template <typename Enumeration>
Attribute choice(std::string name, Enumeration value, std::span<const std::string_view> names) {
    return {std::move(name), std::string(names[static_cast<int>(value)]), value == Enumeration{}};
}

void add_vertices(const std::vector<WorldVertex>& vertices, ElementSpec& parent) {
    for (const WorldVertex& vertex : vertices)
        parent.children.push_back(
            {"vertex", {number("x", vertex.x), number("y", vertex.y), number("z", vertex.z)}});
}

ElementSpec element_for(const MotionKey& key) {
    const Coefficients& given = key.coefficients;
    ElementSpec element{"key", {number("seconds", key.seconds), {"origin"}}};
    if (given.origin && key.vertices.empty()) element.attributes.back().value = point_text(*given.origin);
    for (Index i = 0; i < count_of(coefficient_names); ++i) {
        element.attributes.push_back(given.values[i] ? number(coefficient_names[i], *given.values[i])
                                                     : Attribute{coefficient_names[i]});
    }
    add_vertices(key.vertices, element);
    return element;
}

ElementSpec element_for(const MotionSpec& motion) {
    const MotionRules& rules = motion.rules;
    ElementSpec element{"motion", {choice("trigger", rules.trigger, trigger_names)}};
    for (const MotionTrigger trigger : {MotionTrigger::tag, MotionTrigger::light, MotionTrigger::platform}) {
        const std::string name(trigger_names[static_cast<int>(trigger)]);
        element.attributes.push_back(trigger == rules.trigger ? number(name, rules.source) : Attribute{name});
    }
    element.attributes.push_back(choice("mode", rules.mode, mode_names));
    element.attributes.push_back(choice("blocked", rules.blocked, blocked_names));
    for (const MotionKey& key : motion.keys) element.children.push_back(element_for(key));
    return element;
}

/// However it is spelt: `+.50` says the same as `0.5`.
bool says_the_same(std::string_view written, std::string_view wanted) {
    const std::vector<std::string_view> ours = split(wanted, " ,");
    const std::vector<std::string_view> theirs = split(written, " ,\t\n");
    return std::equal(ours.begin(), ours.end(), theirs.begin(), theirs.end(), [](auto a, auto b) {
        const std::optional<double> x = parse_number(a);
        const std::optional<double> y = parse_number(b);
        return x && y ? std::abs(*x - *y) <= noise : a == lower_case(b);
    });
}

/// One to a line.
std::string comments_in(const XmlEditor& text, const XmlElement& element) {
    constexpr std::string_view ending = "-->";
    const std::string source = text.source_of(element);
    std::string comments;
    for (std::size_t at = source.find("<!--"); at != std::string::npos; at = source.find("<!--", at)) {
        const std::size_t end = std::min(source.find(ending, at), source.size()) + ending.size();
        comments.append(comments.empty() ? "" : "\n").append(source, at, end - at);
        at = end;
    }
    return comments;
}

}  // namespace

bool ElementSpec::operator==(const ElementSpec& other) const {
    return name == other.name && attributes == other.attributes && children == other.children;
}

std::string number_text(double value) {
    constexpr double billion = 1e9;
    const double tidy = std::round(value * billion) / billion;
    // Adding zero turns -0 into 0.
    return fmt::format("{}", (std::abs(tidy - value) <= noise ? tidy : value) + 0.0);
}

std::string point_text(WorldPoint point) {
    return number_text(point.x) + ',' + number_text(point.y);
}

std::string index_text(std::span<const Index> polygons) {
    std::string text;
    for (Index first = 0, last = 0; first < count_of(polygons); first = ++last) {
        while (last + 1 < count_of(polygons) && polygons[last + 1] == polygons[last] + 1) ++last;
        text += fmt::format("{}{}", first == 0 ? "" : " ", polygons[first]);
        if (last > first) text += fmt::format("-{}", polygons[last]);
    }
    return text;
}

std::string corners_text(Outline outline) {
    std::string text;
    for (const Point corner : outline) text.append(text.empty() ? "" : " ").append(point_text(to_world(corner)));
    return text;
}

ElementSpec element_for(SurfaceKind kind, const SurfaceSlope& slope) {
    const SurfaceShape& shape = slope.shape;
    ElementSpec element{std::string(surface_names[static_cast<int>(kind)]), {{"flat"}, {"origin"}}};
    if (slope.keeps_flat_height) element.attributes.front().value = "keep";
    if (shape.vertices.empty())
        element.attributes.back() = {"origin", point_text(slope.origin), point_text(slope.origin) == "0,0"};
    const Equation local = shape.equation.value_or(Equation{}).with_origin({-slope.origin.x, -slope.origin.y});
    for (Index i = 0; i < count_of(coefficient_names); ++i) {
        // With no coefficient at all, a surface is at the map's flat height rather than at 0.
        const bool may_go =
            coefficient_members[i] != &Equation::b || number_text(local.sx) != "0" || number_text(local.sy) != "0";
        Attribute attribute = number(coefficient_names[i], local.*coefficient_members[i], may_go);
        if (!shape.equation) attribute = {coefficient_names[i]};
        element.attributes.push_back(std::move(attribute));
    }
    add_vertices(shape.vertices, element);
    for (const Arch& arch : shape.arches) {
        element.children.push_back({"arch",
                                    {{"from", point_text(arch.from)},
                                     {"to", point_text(arch.to)},
                                     number("width", arch.width),
                                     number("rise", arch.rise)}});
    }
    for (const Wave& wave : shape.waves) {
        element.children.push_back(
            {"wave",
             {number("amplitude", wave.amplitude), number("wavelength", wave.wavelength),
              number("seconds", wave.seconds, true), number("direction", wave.direction_degrees, true)}});
    }
    if (!slope.motion) return element;
    MotionSpec motion = *slope.motion;
    // A surface of vertices has no origin for its keys to take.
    for (MotionKey& key : motion.keys) {
        if (!shape.vertices.empty() && !key.coefficients.origin && point_text(slope.origin) != "0,0")
            key.coefficients.origin = slope.origin;
    }
    element.children.push_back(element_for(motion));
    return element;
}

std::string to_xml(const ElementSpec& wanted) {
    std::string xml = '<' + wanted.name;
    for (const Attribute& attribute : wanted.attributes) {
        if (attribute.value && !attribute.is_default)
            xml += fmt::format(" {}=\"{}\"", attribute.name, *attribute.value);
    }
    if (wanted.children.empty()) return xml + "/>";
    xml += ">\n";
    for (const ElementSpec& child : wanted.children) {
        const std::string inner = to_xml(child);
        for (const std::string_view line : split(inner, "\n")) xml += fmt::format("  {}\n", line);
    }
    return fmt::format("{}</{}>", xml, wanted.name);
}

void remove_keeping_comments(XmlEditor& text, const XmlElement& element) {
    const std::string comments = comments_in(text, element);
    comments.empty() ? text.remove(element) : text.replace(element, comments);
}

void patch_attribute(XmlEditor& text, const XmlElement& element, const Attribute& wanted) {
    const XmlAttribute* const written = element.attribute(wanted.name);
    if (!wanted.value) {
        if (written != nullptr) text.remove_attribute(element, wanted.name);
    } else if (written != nullptr ? !says_the_same(written->value, *wanted.value) : !wanted.is_default) {
        text.set_attribute(element, wanted.name, *wanted.value);
    }
}

void patch_element(XmlEditor& text, const XmlElement& element, const ElementSpec& wanted) {
    if (wanted.children.empty() && !element.children.empty() && comments_in(text, element).empty()) {
        text.replace(element, to_xml(wanted));
        return;
    }
    for (const Attribute& attribute : wanted.attributes) patch_attribute(text, element, attribute);
    for (const std::string_view name : {"vertex", "arch", "wave", "motion", "key"}) {
        const std::vector<const XmlElement*> written = element.children_named(name);
        auto next = written.begin();
        for (const ElementSpec& child : wanted.children) {
            if (child.name != name) continue;
            next == written.end() ? text.append_to(element, to_xml(child)) : patch_element(text, **next++, child);
        }
        for (; next != written.end(); ++next) remove_keeping_comments(text, **next);
    }
}

}  // namespace talus
