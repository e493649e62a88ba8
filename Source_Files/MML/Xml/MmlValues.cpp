#include "MML/Xml/MmlValues.h"

#include <fmt/core.h>

#include "Core/Text.h"
#include "MML/Xml/MmlAudit.h"

namespace talus::mml {
namespace {

/// Null unless the document is being audited.
XmlUsage::Attribute* use_of(const XmlElement& element, std::string_view name) {
    return element.usage != nullptr ? &element.usage->attributes[std::string(name)] : nullptr;
}

std::string_view raw_value(const XmlElement& element, std::string_view name) {
    const XmlAttribute* const attribute = element.attribute(name);
    return attribute != nullptr ? std::string_view(attribute->value) : std::string_view();
}

/// Records the use of an attribute. `wanted()` describes a valid value.
template <typename Wanted>
void record_use(const XmlElement& element, std::string_view name, bool is_valid, const Wanted& wanted) {
    XmlUsage::Attribute* const use = use_of(element, name);
    if (use == nullptr || element.attribute(name) == nullptr) return;
    use->is_used = use->is_used || is_valid;
    if (!is_valid && use->wanted.empty()) use->wanted = wanted();
}

}  // namespace

bool is_named(const XmlElement& element, std::string_view name) {
    if (element.name != name) return false;
    if (element.usage != nullptr) element.usage->is_known = true;
    return true;
}

std::optional<int> integer_attribute(const XmlElement& element, std::string_view name, int least, int most) {
    const std::optional<std::int64_t> number = parse_integer(raw_value(element, name));
    const bool is_valid = number && *number >= least && *number <= most;
    record_use(element, name, is_valid, [&] { return fmt::format("a whole number from {} to {}", least, most); });
    return is_valid ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

std::optional<int> required_integer(const XmlElement& element, std::string_view name, int least, int most) {
    require(element, name);
    return integer_attribute(element, name, least, most);
}

std::optional<int> supported_integer(const XmlElement& element, std::string_view name, int least, int most) {
    if (XmlUsage::Attribute* const use = use_of(element, name)) {
        use->is_unsupported = parse_integer(raw_value(element, name)) >= 0;
        use->wanted = "a whole number from 0 up";
    }
    return required_integer(element, name, least, most);
}

bool has_index(const XmlElement& element, int index) {
    return supported_integer(element, "index", index, index).has_value();
}

std::optional<double> number_attribute(const XmlElement& element, std::string_view name, double least,
                                       double most) {
    const std::optional<double> number = parse_number(raw_value(element, name));
    const bool is_valid = number && *number >= least && *number <= most;
    record_use(element, name, is_valid, [&] {
        return number ? fmt::format("a number from {:g} to {:g}", least, most) : "a number such as 0.5";
    });
    return is_valid ? number : std::nullopt;
}

std::optional<double> number_attribute(const XmlElement& element, std::string_view name, double limit) {
    return number_attribute(element, name, -limit, limit);
}

std::string_view text_attribute(const XmlElement& element, std::string_view name) {
    record_use(element, name, true, [] { return ""; });
    return raw_value(element, name);
}

const std::string& text_of(const XmlElement& element) {
    if (element.usage != nullptr) element.usage->is_text_used = true;
    return element.text;
}

void require(const XmlElement& element, std::string_view name) {
    if (XmlUsage::Attribute* const use = use_of(element, name)) use->is_required = true;
}

void mark_used(const XmlElement& element) {
    is_named(element, element.name);
    text_of(element);
    for (const XmlAttribute& attribute : element.attributes) text_attribute(element, attribute.name);
    for (const XmlElement& child : element.children) mark_used(child);
}

void mark_unsupported(const XmlElement& element, std::string_view name) {
    if (XmlUsage::Attribute* const use = use_of(element, name)) *use = {.is_unsupported = true};
}

void read_boolean(const XmlElement& element, std::string_view name, bool& value) {
    const std::string_view written = trimmed(raw_value(element, name));
    const std::string word = element.has_case_sensitive_words ? std::string(written) : lower_case(written);
    const bool is_true = word == "1" || word == "true";
    const bool is_valid = is_true || word == "0" || word == "false";
    record_use(element, name, is_valid, [] { return "true, false, 1 or 0"; });
    if (is_valid) value = is_true;
}

void read_fixed(const XmlElement& element, std::string_view name, Fixed& value) {
    if (const auto number = number_attribute(element, name, max_int16)) value = to_fixed(*number);
}

void read_shape(const XmlElement& parent, ShapeId& shape) {
    for (const XmlElement* element : parent.children_named("shape")) {
        const std::optional<int> collection = integer_attribute(*element, "coll", 0, collection_count - 1);
        std::optional<int> number = integer_attribute(*element, "seq", 0, frames_per_collection - 1);
        if (!number) number = integer_attribute(*element, "frame", 0, frames_per_collection - 1);
        if (collection && number) {
            shape = ShapeId::of(*collection, *number, integer_attribute(*element, "clut", 0, 7).value_or(0));
        } else if (!collection && !number) {
            shape = {};
        } else {
            require(*element, number ? "coll" : element->attribute("frame") != nullptr ? "frame" : "seq");
        }
    }
}

}  // namespace talus::mml
