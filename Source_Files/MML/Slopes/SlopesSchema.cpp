#include "MML/Slopes/SlopesSchema.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "Core/Text.h"

namespace talus {
namespace {

enum class Kind { text, number, not_negative, positive, whole, boolean, choice, checksum, point, points, indices };

struct AttributeRule {
    std::string_view name;
    Kind kind;
    bool required = false;
    std::string_view choices = {};
};

struct ElementRule {
    std::string_view name;
    std::string_view children;
    std::vector<AttributeRule> attributes;
};

std::vector<AttributeRule> coefficients_and(const AttributeRule& other) {
    std::vector<AttributeRule> rules;
    rules.reserve(coefficient_names.size() + 2);
    for (const std::string_view name : coefficient_names) rules.push_back({name, Kind::number});
    rules.push_back({"origin", Kind::point});
    rules.push_back(other);
    return rules;
}

const std::vector<ElementRule>& schema() {
    using enum Kind;
    constexpr bool required = true;
    constexpr std::string_view surface_parts = "vertex arch motion wave";
    constexpr AttributeRule flat{"flat", choice, false, "keep"};
    static const std::vector<ElementRule> rules{
        {"slopes", "physics grip level", {{"version", whole}, {"map", checksum}}},
        {"physics",
         "",
         {{"friction", not_negative},
          {"gravity", boolean},
          {"run_distance", choice, false, "surface map"},
          {"projectiles", choice, false, "exact fast"},
          {"pathing", choice, false, "worst_case exact"}}},
        {"grip", "", {{"monster", whole, required}, {"value", not_negative, required}}},
        {"level", "physics grip polygon", {{"index", whole}, {"name", text}}},
        {"polygon",
         "floor ceiling liquid",
         {{"index", indices, required}, {"corners", points}, {"friction", not_negative}}},
        {"floor", surface_parts, coefficients_and(flat)},
        {"ceiling", surface_parts, coefficients_and(flat)},
        {"liquid", surface_parts, coefficients_and(flat)},
        {"vertex", "", {{"x", number, required}, {"y", number, required}, {"z", number, required}}},
        {"arch",
         "",
         {{"from", point, required},
          {"to", point, required},
          {"width", positive, required},
          {"rise", number, required}}},
        {"motion",
         "key",
         {{"trigger", choice, false, "start enter tag light platform"},
          {"mode", choice, false, "once toggle loop"},
          {"blocked", choice, false, "stop reverse crush"},
          {"tag", whole},
          {"light", whole},
          {"platform", whole}}},
        {"key", "vertex", coefficients_and({"seconds", not_negative, required})},
        {"wave",
         "",
         {{"amplitude", number, required},
          {"wavelength", positive, required},
          {"seconds", number},
          {"direction", number}}},
    };
    return rules;
}

/// Drops the spaces on both sides of each `mark`, so that what is left splits at spaces.
std::string tightened(std::string_view text, char mark) {
    std::string tight;
    for (const std::string_view word : split(text)) {
        if (!tight.empty() && tight.back() != mark && word.front() != mark) tight += ' ';
        tight += word;
    }
    return tight;
}

/// How the value should have been written, or nothing if it is good.
std::optional<std::string> fault_of(const AttributeRule& rule, std::string_view value) {
    const auto unless = [](bool good, std::string_view wanted) {
        return good ? std::nullopt : std::optional<std::string>(wanted);
    };
    switch (rule.kind) {
        case Kind::text: return std::nullopt;
        case Kind::number: return unless(parse_number(value).has_value(), "a number, such as -0.25");
        case Kind::not_negative:
            return unless(parse_number(value).value_or(-1) >= 0, "a number from 0 up, such as 0.5");
        case Kind::positive: return unless(parse_number(value).value_or(0) > 0, "a number above 0, such as 1.5");
        case Kind::whole: return unless(parse_integer(value).value_or(-1) >= 0, "a whole number from 0 up");
        case Kind::boolean: return unless(parse_boolean(value).has_value(), "true or false");
        case Kind::checksum:
            return unless(parse_checksum(value).has_value(), "the checksum that `talus-map info` prints");
        case Kind::point: return unless(parse_point(value).has_value(), "a point, such as 4,-3.5");
        case Kind::points:
            return unless(parse_points(value).has_value(), "three or more points, such as 4,-3 6,-3 6,-1");
        case Kind::indices:
            return unless(parse_index_ranges(value).has_value(), "polygon numbers or ranges, such as 13 14 20-25");
        case Kind::choice: break;
    }
    const std::vector<std::string_view> choices = split(rule.choices);
    return unless(std::count(choices.begin(), choices.end(), lower_case(trimmed(value))) > 0,
                  list_of_choices(choices));
}

class Checker {
public:
    Checker(const std::string& file, Warnings& warnings) : file_(file), warnings_(warnings) {}

    void check(const XmlElement& element) {
        const ElementRule& rule = rule_for(element.name);
        for (const XmlAttribute& attribute : element.attributes) check_attribute(element, rule, attribute);
        for (const AttributeRule& wanted : rule.attributes) {
            if (wanted.required && element.attribute(wanted.name) == nullptr) {
                throw InputError(
                    {file_, element.line}, fmt::format("<{}> has no {}", element.name, wanted.name),
                    fmt::format("Add {}=\"...\" with {}.", wanted.name, fault_of(wanted, "").value_or("")));
            }
        }
        if (!trimmed(element.text).empty()) {
            warn(element.line,
                 fmt::format("the text \"{}\" in <{}> is ignored", excerpt(trimmed(element.text)), element.name));
        }
        const std::vector<std::string_view> children = split(rule.children);
        for (const XmlElement& child : element.children) {
            if (std::count(children.begin(), children.end(), child.name) > 0) {
                check(child);
            } else {
                warn(child.line, fmt::format("<{}> is unknown in <{}>, and is ignored; {}", excerpt(child.name),
                                             element.name, advice_on(child.name, children)));
            }
        }
    }

private:
    static const ElementRule& rule_for(std::string_view name) {
        return *std::find_if(schema().begin(), schema().end(),
                             [name](const ElementRule& rule) { return rule.name == name; });
    }

    static std::string advice_on(std::string_view name, const std::vector<std::string_view>& allowed) {
        for (const ElementRule& parent : schema()) {
            const std::vector<std::string_view> children = split(parent.children);
            if (std::count(children.begin(), children.end(), name) > 0)
                return fmt::format("it belongs in <{}>", parent.name);
        }
        return allowed.empty() ? "that holds no elements"
                               : fmt::format("did you mean <{}>?", closest_name(name, allowed));
    }

    void check_attribute(const XmlElement& element, const ElementRule& rule, const XmlAttribute& attribute) {
        std::vector<std::string_view> known;
        known.reserve(rule.attributes.size());
        for (const AttributeRule& candidate : rule.attributes) known.push_back(candidate.name);
        const auto position = std::find(known.begin(), known.end(), attribute.name);
        if (position == known.end()) {
            warn(attribute.line,
                 fmt::format("<{}> has no attribute {}, so it is ignored; did you mean {}?", element.name,
                             excerpt(attribute.name), closest_name(attribute.name, known)));
        } else if (element.attribute(attribute.name) != &attribute) {
            warn(attribute.line, fmt::format("<{}> has {} twice; the first counts", element.name, attribute.name));
        } else if (const auto wanted = fault_of(rule.attributes[position - known.begin()], attribute.value)) {
            const bool has_comma = attribute.value.find(',') != std::string::npos;
            throw InputError(
                {file_, attribute.line},
                fmt::format("<{}> cannot have {}=\"{}\"", element.name, attribute.name, excerpt(attribute.value)),
                fmt::format("Write {}.{}", *wanted, has_comma ? " Decimals take a point, not a comma." : ""));
        }
    }

    void warn(int line, std::string_view problem) { warnings_.add({file_, line}, problem); }

    const std::string& file_;
    Warnings& warnings_;
};

}  // namespace

void check_against_schema(const XmlElement& slopes, const std::string& file, Warnings& warnings) {
    Checker(file, warnings).check(slopes);
}

std::optional<bool> parse_boolean(std::string_view text) {
    const std::string word = lower_case(trimmed(text));
    if (word == "true" || word == "t" || word == "1") return true;
    if (word == "false" || word == "f" || word == "0") return false;
    return std::nullopt;
}

std::optional<std::uint32_t> parse_checksum(std::string_view text) {
    const std::string word = lower_case(trimmed(text));
    const bool hexadecimal = word.starts_with("0x");
    const char* const end = word.data() + word.size();
    std::uint32_t value = 0;
    const auto [stop, error] =
        std::from_chars(word.data() + (hexadecimal ? 2 : 0), end, value, hexadecimal ? 16 : 10);
    return error == std::errc{} && stop == end ? std::optional(value) : std::nullopt;
}

std::optional<std::vector<IndexRange>> parse_index_ranges(std::string_view text) {
    const std::string tight = tightened(text, '-');
    std::vector<IndexRange> ranges;
    for (const std::string_view word : split(tight, " ,")) {
        const std::size_t dash = word.find('-');
        const std::optional<std::int64_t> first = parse_integer(word.substr(0, dash));
        const std::optional<std::int64_t> last =
            dash == std::string_view::npos ? first : parse_integer(word.substr(dash + 1));
        if (!first || !last || *last < *first) return std::nullopt;
        ranges.push_back({*first, *last});
    }
    if (ranges.empty()) return std::nullopt;
    return ranges;
}

std::optional<std::vector<WorldPoint>> parse_points(std::string_view text) {
    const std::string tight = tightened(text, ',');
    std::vector<WorldPoint> points;
    for (const std::string_view word : split(tight)) {
        const std::optional<WorldPoint> point = parse_point(word);
        if (!point) return std::nullopt;
        points.push_back(*point);
    }
    if (points.size() < 3) return std::nullopt;
    return points;
}

}  // namespace talus
