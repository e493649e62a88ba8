#include "MML/Values.h"

#include <cmath>

#include "Core/Text.h"

namespace talus::mml {

std::string_view text_in(const XmlElement& element, std::string_view name) {
    const XmlAttribute* const attribute = element.attribute(name);
    return attribute != nullptr ? std::string_view(attribute->value) : std::string_view();
}

std::optional<int> integer_in(const XmlElement& element, std::string_view name, int least, int most) {
    const std::optional<std::int64_t> number = parse_integer(text_in(element, name));
    return number && *number >= least && *number <= most ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

std::optional<double> number_in(const XmlElement& element, std::string_view name, double limit) {
    const std::optional<double> number = parse_number(text_in(element, name));
    return number && std::abs(*number) <= limit ? number : std::nullopt;
}

void read_boolean(const XmlElement& element, std::string_view name, bool& value) {
    const std::string_view text = trimmed(text_in(element, name));
    if (text == "1" || text == "true") value = true;
    if (text == "0" || text == "false") value = false;
}

void read_fixed(const XmlElement& element, std::string_view name, Fixed& value) {
    if (const auto number = number_in(element, name, most_short)) value = to_fixed(*number);
}

void read_shape(const XmlElement& parent, ShapeId& shape) {
    for (const XmlElement* element : parent.children_named("shape")) {
        const std::optional<int> collection = integer_in(*element, "coll", 0, collection_count - 1);
        std::optional<int> number = integer_in(*element, "seq", 0, frames_per_collection - 1);
        if (!number) number = integer_in(*element, "frame", 0, frames_per_collection - 1);
        if (collection && number)
            shape = ShapeId::of(*collection, *number, integer_in(*element, "clut", 0, 7).value_or(0));
        if (!collection && !number) shape = {};
    }
}

}  // namespace talus::mml
