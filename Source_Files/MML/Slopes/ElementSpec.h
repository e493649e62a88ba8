// Updates an element of a slopes file to match a specification, changing as little of its text as possible.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "MML/Slopes/Slopes.h"
#include "MML/Xml/XmlEditor.h"

namespace talus {

/// The desired state of an element. Attributes and children that it does not mention are left alone.
struct ElementSpec {
    struct Attribute {
        std::string name;
        /// Empty if the attribute must be absent.
        std::optional<std::string> value;
        /// The value is the default, so an existing attribute is corrected but a missing one is not added.
        bool is_default = false;

        friend bool operator==(const Attribute&, const Attribute&) = default;
    };

    std::string name;
    std::vector<Attribute> attributes;
    std::vector<ElementSpec> children;

    bool operator==(const ElementSpec& other) const;
};

/// Formats a number at full precision, but without floating-point noise in the last digits.
std::string number_text(double value);
std::string point_text(WorldPoint point);
/// Formats sorted polygon numbers for the `index` attribute, as in `7 13-14 20-25`.
std::string index_text(std::span<const Index> polygons);
/// Formats an outline for the `corners` attribute.
std::string corners_text(Outline outline);

/// Describes a surface element, with its coefficients relative to the slope's origin.
ElementSpec element_for(SurfaceKind kind, const SurfaceSlope& slope);

/// Formats an element as XmlEditor expects new XML.
std::string to_xml(const ElementSpec& wanted);
void remove_keeping_comments(XmlEditor& text, const XmlElement& element);
void patch_attribute(XmlEditor& text, const XmlElement& element, const ElementSpec::Attribute& wanted);
void patch_element(XmlEditor& text, const XmlElement& element, const ElementSpec& wanted);

}  // namespace talus
