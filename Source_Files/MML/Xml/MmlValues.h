// Attributes as MML writes them. As in Aleph One, a value that does not parse or is out of range changes nothing.
// Read MML only through these and `children_named`: they tell Audit.h what is used, and the rest is reported.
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

/// For children whose order among other kinds matters.
bool is_named(const XmlElement& element, std::string_view name);

std::optional<int> integer_attribute(const XmlElement& element, std::string_view name, int least, int most);
/// An integer without which the whole element is skipped.
std::optional<int> required_integer(const XmlElement& element, std::string_view name, int least, int most);
/// The same where MML has more numbers than Talus has a use for, so that another is no fault of its author's.
std::optional<int> supported_integer(const XmlElement& element, std::string_view name, int least, int most);
/// Whether its `index` is this one, as `supported_integer` reads it.
bool has_index(const XmlElement& element, int index);

std::optional<double> number_attribute(const XmlElement& element, std::string_view name, double least, double most);
/// A real number no further than `limit` from 0.
std::optional<double> number_attribute(const XmlElement& element, std::string_view name, double limit);
/// Empty if the attribute is absent.
std::string_view text_attribute(const XmlElement& element, std::string_view name);
/// What stands between its tags.
const std::string& text_of(const XmlElement& element);

/// Notes that the element is skipped unless this attribute is used.
void require(const XmlElement& element, std::string_view name);
/// Notes that all of an element is accounted for elsewhere.
void mark_used(const XmlElement& element);
/// Notes that an attribute has no effect, although it was read.
void mark_unsupported(const XmlElement& element, std::string_view name);

/// Returns whether `value` was set.
template <typename Value>
bool read_integer(const XmlElement& element, std::string_view name, int least, int most, Value& value) {
    const std::optional<int> number = integer_attribute(element, name, least, most);
    if (number) value = static_cast<Value>(*number);
    return number.has_value();
}

/// The same for a `required_integer`.
inline bool read_key(const XmlElement& element, std::string_view name, int least, int most, int& value) {
    require(element, name);
    return read_integer(element, name, least, most, value);
}

void read_boolean(const XmlElement& element, std::string_view name, bool& value);
void read_fixed(const XmlElement& element, std::string_view name, Fixed& value);
/// From the element's `<shape>` children. One that names nothing means no shape.
void read_shape(const XmlElement& parent, ShapeId& shape);

/// Calls `read(child, record)` for each child of that name whose `index` is one of the records.
template <typename Records, typename Read>
void for_each_record(const XmlElement& parent, std::string_view name, Records& records, const Read& read) {
    for (const XmlElement* child : parent.children_named(name)) {
        if (const auto index = required_integer(*child, "index", 0, count_of(records) - 1))
            read(*child, records[*index]);
    }
}

}  // namespace talus::mml
