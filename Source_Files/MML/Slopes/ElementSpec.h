// Makes one surface's element in a slopes file say something new, changing no more of its text than it must.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "MML/Slopes/Slopes.h"
#include "MML/Xml/XmlEditor.h"

namespace talus {

/// What an element should say. Attributes and children that it does not know of are left alone.
struct ElementSpec {
    struct Attribute {
        std::string name;
        /// Nothing if it must be absent.
        std::optional<std::string> value;
        /// It means the same as its absence, so it is corrected but never added.
        bool is_default = false;

        friend bool operator==(const Attribute&, const Attribute&) = default;
    };

    std::string name;
    std::vector<Attribute> attributes;
    std::vector<ElementSpec> children;

    bool operator==(const ElementSpec& other) const;
};

constexpr std::array<std::string_view, 3> surface_names{"floor", "ceiling", "liquid"};

/// At full precision, but without the noise that arithmetic leaves in the last digits.
std::string number_text(double value);
std::string point_text(WorldPoint point);
/// For `index`, with runs as ranges: `7 13-14 20-25`. The numbers are in order.
std::string index_text(std::span<const Index> polygons);
/// For `corners`.
std::string corners_text(Outline outline);

/// Its coefficients are measured from the slope's origin.
ElementSpec element_for(SurfaceKind kind, const SurfaceSlope& slope);

/// In the form that XmlText takes.
std::string to_xml(const ElementSpec& wanted);
void remove_keeping_comments(XmlEditor& text, const XmlElement& element);
void patch_attribute(XmlEditor& text, const XmlElement& element, const ElementSpec::Attribute& wanted);
void patch_element(XmlEditor& text, const XmlElement& element, const ElementSpec& wanted);

}  // namespace talus
