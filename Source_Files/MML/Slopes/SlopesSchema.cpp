// Validates the names and values in a slopes file, so that reading it afterwards cannot fail on them.
#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "Core/Text.h"
#include "MML/Slopes/SlopesAttributes.h"
#include "MML/Slopes/SlopesReader.h"

namespace talus {
namespace {

class SchemaChecker {
public:
    SchemaChecker(const std::string& file, Warnings& warnings) : file_(file), warnings_(warnings) {}

    void check(const XmlElement& element) {
        const ElementRule& rule = *std::ranges::find(schema_, element.name, &ElementRule::name);
        for (const XmlAttribute& attribute : element.attributes)
            check_attribute(element, rule.attributes, attribute);
        for (const SlopesAttribute& wanted : rule.attributes) {
            if (!wanted.is_required || element.attribute(wanted.name) != nullptr) continue;
            throw InputError({file_, element.line}, fmt::format("<{}> has no {}", element.name, wanted.name),
                             fmt::format("Add {}=\"...\" with {}.", wanted.name, wanted.syntax));
        }
        if (const std::string_view text = trimmed(element.text); !text.empty())
            warn(element.line, fmt::format("the text \"{}\" in <{}> is ignored", excerpt(text), element.name));
        for (const XmlElement& child : element.children) {
            if (rule.allows(child.name)) {
                check(child);
            } else {
                warn(child.line, fmt::format("<{}> is unknown in <{}>, and is ignored; {}", excerpt(child.name),
                                             element.name, advice_on(child.name, rule)));
            }
        }
    }

private:
    struct ElementRule {
        std::string_view name;
        SlopesAttributes attributes;
        std::vector<std::string_view> children;

        bool allows(std::string_view child) const { return std::ranges::count(children, child) > 0; }
    };

    /// Lists the attributes of some value types, bound to scratch values.
    template <typename... Values>
    SlopesAttributes attributes() {
        SlopesAttributes all;
        (std::ranges::move(attributes_of(std::get<Values>(scratch_)), std::back_inserter(all)), ...);
        return all;
    }

    std::string advice_on(std::string_view name, const ElementRule& rule) const {
        for (const ElementRule& parent : schema_) {
            if (parent.allows(name)) return fmt::format("it belongs in <{}>", parent.name);
        }
        return rule.children.empty() ? "that holds no elements"
                                     : fmt::format("did you mean <{}>?", closest_name(name, rule.children));
    }

    void check_attribute(const XmlElement& element, const SlopesAttributes& known, const XmlAttribute& attribute) {
        const auto rule = std::ranges::find(known, attribute.name, &SlopesAttribute::name);
        if (rule == known.end()) {
            std::vector<std::string_view> names(known.size());
            std::ranges::transform(known, names.begin(), &SlopesAttribute::name);
            warn(attribute.line,
                 fmt::format("<{}> has no attribute {}, so it is ignored; did you mean {}?", element.name,
                             excerpt(attribute.name), closest_name(attribute.name, names)));
        } else if (element.attribute(attribute.name) != &attribute) {
            warn(attribute.line, fmt::format("<{}> has {} twice; the first counts", element.name, attribute.name));
        } else if (!rule->read(attribute.value)) {
            const bool has_comma = attribute.value.find(',') != std::string::npos;
            throw InputError(
                {file_, attribute.line},
                fmt::format("<{}> cannot have {}=\"{}\"", element.name, attribute.name, excerpt(attribute.value)),
                fmt::format("Write {}.{}", rule->syntax, has_comma ? " Decimals take a point, not a comma." : ""));
        }
    }

    void warn(int line, std::string_view problem) { warnings_.add({file_, line}, problem); }

    using Grip = std::pair<Index, double>;

    const std::string& file_;
    Warnings& warnings_;
    std::tuple<Slopes, SlopeSettingChanges, Grip, LevelSlopes, PolygonSlopes, Coefficients, SurfaceSlope,
               WorldVertex, Arch, Wave, MotionSpec, MotionKey>
        scratch_;
    const std::vector<std::string_view> surface_parts_{"vertex", "arch", "motion", "wave"};
    const std::vector<ElementRule> schema_{{"slopes", attributes<Slopes>(), {"physics", "grip", "level"}},
                                           {"physics", attributes<SlopeSettingChanges>()},
                                           {"grip", attributes<Grip>()},
                                           {"level", attributes<LevelSlopes>(), {"physics", "grip", "polygon"}},
                                           {"polygon", attributes<PolygonSlopes>(), {"floor", "ceiling", "liquid"}},
                                           {"floor", attributes<Coefficients, SurfaceSlope>(), surface_parts_},
                                           {"ceiling", attributes<Coefficients, SurfaceSlope>(), surface_parts_},
                                           {"liquid", attributes<Coefficients, SurfaceSlope>(), surface_parts_},
                                           {"vertex", attributes<WorldVertex>()},
                                           {"arch", attributes<Arch>()},
                                           {"motion", attributes<MotionSpec>(), {"key"}},
                                           {"key", attributes<Coefficients, MotionKey>(), {"vertex"}},
                                           {"wave", attributes<Wave>()}};
};

}  // namespace

void check_against_schema(const XmlElement& slopes, const std::string& file, Warnings& warnings) {
    SchemaChecker(file, warnings).check(slopes);
}

}  // namespace talus
