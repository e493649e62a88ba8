// Typed access to MML attributes. As in Aleph One, an invalid or out-of-range value changes nothing. Read MML only
// through these functions and `children_named`: they tell MmlAudit what is used, and it reports the rest.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "Core/ShapeId.h"
#include "Core/Units.h"
#include "MML/Xml/Xml.h"

namespace talus::mml {

constexpr int max_int16 = 32767;
constexpr int frames_per_collection = 256;
constexpr int mml_monster_count = 47;

/// Tests an element's name, for loops that must keep different kinds of child in order.
bool is_named(const XmlElement& element, std::string_view name);

std::optional<int> integer_attribute(const XmlElement& element, std::string_view name, int least, int most);
/// Reads an integer without which the whole element is skipped.
std::optional<int> required_integer(const XmlElement& element, std::string_view name, int least, int most);
/// Like `required_integer`, but other non-negative values are reported as unsupported and not as mistakes.
std::optional<int> supported_integer(const XmlElement& element, std::string_view name, int least, int most);
/// Whether the element's `index`, read with `supported_integer`, has this value.
bool has_index(const XmlElement& element, int index);

std::optional<double> number_attribute(const XmlElement& element, std::string_view name, double least, double most);
/// Reads a number from -limit to limit.
std::optional<double> number_attribute(const XmlElement& element, std::string_view name, double limit);
/// Empty if the attribute is absent.
std::string_view text_attribute(const XmlElement& element, std::string_view name);
/// The text between the element's tags.
const std::string& text_of(const XmlElement& element);

/// Tells the audit that the element is skipped unless this attribute is used.
void require(const XmlElement& element, std::string_view name);
/// Tells the audit that the whole element is handled elsewhere.
void mark_used(const XmlElement& element);
/// Tells the audit that an attribute has no effect, although it was read.
void mark_unsupported(const XmlElement& element, std::string_view name);

/// Returns whether `value` was set.
template <typename Value>
bool read_integer(const XmlElement& element, std::string_view name, int least, int most, Value& value) {
    const std::optional<int> number = integer_attribute(element, name, least, most);
    if (number) value = static_cast<Value>(*number);
    return number.has_value();
}

/// Like `read_integer`, for a required attribute.
inline bool read_required_integer(const XmlElement& element, std::string_view name, int least, int most,
                                  int& value) {
    require(element, name);
    return read_integer(element, name, least, most, value);
}

void read_boolean(const XmlElement& element, std::string_view name, bool& value);
void read_fixed(const XmlElement& element, std::string_view name, Fixed& value);
/// Reads the element's `<shape>` children. A `<shape>` that names nothing clears the shape.
void read_shape(const XmlElement& parent, ShapeId& shape);

/// Calls `read(child, records[index])` for each child of that name with a valid `index`.
template <typename Records, typename Read>
void for_each_record(const XmlElement& parent, std::string_view name, Records& records, const Read& read) {
    for (const XmlElement* child : parent.children_named(name)) {
        if (const auto index = required_integer(*child, "index", 0, count_of(records) - 1))
            read(*child, records[*index]);
    }
}

}  // namespace talus::mml
