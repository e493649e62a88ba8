// Attributes as MML writes them. As in Aleph One, a value that does not parse or is out of range changes nothing.
#pragma once

#include <optional>
#include <string_view>

#include "Core/ShapeId.h"
#include "Core/Units.h"
#include "MML/Xml.h"

namespace talus::mml {

constexpr int most_short = 32767;
constexpr int frames_per_collection = 256;

std::optional<int> integer_in(const XmlElement& element, std::string_view name, int least, int most);
/// A real number no further than `limit` from 0.
std::optional<double> number_in(const XmlElement& element, std::string_view name, double limit);
/// Empty if the attribute is absent.
std::string_view text_in(const XmlElement& element, std::string_view name);

/// Returns whether `value` was set.
template <typename Value>
bool read_integer(const XmlElement& element, std::string_view name, int least, int most, Value& value) {
    const std::optional<int> number = integer_in(element, name, least, most);
    if (number) value = static_cast<Value>(*number);
    return number.has_value();
}

void read_boolean(const XmlElement& element, std::string_view name, bool& value);
void read_fixed(const XmlElement& element, std::string_view name, Fixed& value);
/// From the element's `<shape>` children. One that names nothing means no shape.
void read_shape(const XmlElement& parent, ShapeId& shape);

/// Calls `read(child, record)` for each child of that name whose `index` is one of the records.
template <typename Records, typename Read>
void for_each_record(const XmlElement& parent, std::string_view name, Records& records, const Read& read) {
    for (const XmlElement* child : parent.children_named(name)) {
        if (const auto index = integer_in(*child, "index", 0, count_of(records) - 1)) read(*child, records[*index]);
    }
}

}  // namespace talus::mml
