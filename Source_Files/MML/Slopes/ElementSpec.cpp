#include "MML/Slopes/ElementSpec.h"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <cmath>

#include "Core/Text.h"
#include "MML/Slopes/SlopesAttributes.h"

namespace talus {
namespace {

using Attribute = ElementSpec::Attribute;

/// Rounding tolerance: far below a level's precision of 2^-24, but above what a few operations lose.
constexpr double noise = 2e-13;

/// Lists a value's attributes. An optional one that has the text of a default value is marked as the default.
template <typename Value>
ElementSpec spec_of(std::string_view name, const Value& value) {
    static const Value blank{};
    static const SlopesAttributes defaults = attributes_of(blank);
    ElementSpec element{std::string(name)};
    for (const SlopesAttribute& attribute : attributes_of(value)) {
        const std::optional<std::string> text = attribute.write(number_text);
        const bool is_default =
            text && !attribute.is_required && text == defaults[element.attributes.size()].write(number_text);
        element.attributes.push_back({std::string(attribute.name), text, is_default});
    }
    return element;
}

ElementSpec key_spec(const MotionKey& key) {
    ElementSpec element = spec_of("key", key);
    std::vector<Attribute> pose = spec_of("", key.coefficients).attributes;
    std::rotate(pose.begin(), pose.end() - 1, pose.end());  // The origin is written first.
    if (!key.vertices.empty()) pose.front().value.reset();
    element.attributes.insert(element.attributes.end(), pose.begin(), pose.end());
    for (const WorldVertex& vertex : key.vertices) element.children.push_back(spec_of("vertex", vertex));
    return element;
}

/// Compares attribute values by meaning, so that `+.50` equals `0.5`.
bool has_same_meaning(std::string_view written, std::string_view wanted) {
    const std::vector<std::string_view> ours = split(wanted, " ,");
    const std::vector<std::string_view> theirs = split(written, " ,\t\n");
    return std::equal(ours.begin(), ours.end(), theirs.begin(), theirs.end(), [](auto a, auto b) {
        const std::optional<double> x = parse_number(a);
        const std::optional<double> y = parse_number(b);
        return x && y ? std::abs(*x - *y) <= noise : a == lower_case(b);
    });
}

/// Returns the comments inside an element, one to a line.
std::string comments_in(const XmlEditor& text, const XmlElement& element) {
    const std::string source = text.source_of(element);
    std::string comments;
    for_each_tag(source, [&](const XmlTag& tag) {
        if (tag.kind == XmlTag::Kind::comment)
            comments.append(comments.empty() ? "" : "\n").append(source, tag.start, tag.end - tag.start);
    });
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
    assert(std::ranges::is_sorted(polygons));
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
    const std::string origin = point_text(slope.origin);
    ElementSpec element = spec_of(surface_names[static_cast<int>(kind)], slope);
    element.attributes.push_back(shape.vertices.empty() ? Attribute{"origin", origin, origin == "0,0"}
                                                        : Attribute{"origin"});

    const Equation local = shape.equation.value_or(Equation{}).with_origin({-slope.origin.x, -slope.origin.y});
    const bool is_tilted = number_text(local.sx) != "0" || number_text(local.sy) != "0";
    for (Index i = 0; i < count_of(coefficient_names); ++i) {
        const std::string text = number_text(local.*coefficient_members[i]);
        // A level surface needs b="0": with no coefficient at all, it would be at the map's flat height.
        const bool is_default = text == "0" && (is_tilted || coefficient_members[i] != &Equation::b);
        element.attributes.push_back(shape.equation ? Attribute{coefficient_names[i], text, is_default}
                                                    : Attribute{coefficient_names[i]});
    }
    for (const WorldVertex& vertex : shape.vertices) element.children.push_back(spec_of("vertex", vertex));
    for (const Arch& arch : shape.arches) element.children.push_back(spec_of("arch", arch));
    for (const Wave& wave : shape.waves) element.children.push_back(spec_of("wave", wave));
    if (!slope.motion) return element;

    ElementSpec& motion = element.children.emplace_back(spec_of("motion", *slope.motion));
    for (MotionKey key : slope.motion->keys) {
        // A surface given by vertices has no origin attribute for its keys to inherit.
        if (!shape.vertices.empty() && !key.coefficients.origin && origin != "0,0")
            key.coefficients.origin = slope.origin;
        motion.children.push_back(key_spec(key));
    }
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
    } else if (written != nullptr ? !has_same_meaning(written->value, *wanted.value) : !wanted.is_default) {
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
