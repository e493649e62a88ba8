#include "MML/Xml/MmlAudit.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "Core/Text.h"
#include "MML/Xml/MmlValues.h"

namespace talus {
namespace {

/// How many cases of one kind of mistake a message lists. The rest are only counted.
constexpr std::size_t max_listed = 8;

/// The known name that `name` is a likely misspelling of; empty if there is none.
std::string_view likely_name(std::string_view name, const std::vector<std::string_view>& known) {
    constexpr std::size_t long_name = 6;
    const std::string_view nearest = closest_name(name, known);
    return edit_distance(name, nearest) <= (name.size() < long_name ? 1U : 2U) ? nearest : std::string_view{};
}

class AuditResults {
public:
    void add_children_of(const XmlElement& parent) {
        const std::vector<std::string_view> known(parent.usage->child_names.begin(),
                                                  parent.usage->child_names.end());
        for (const XmlElement& element : parent.children) {
            // optional="true" marks an element as meant for another engine.
            bool is_optional = false;
            mml::read_boolean(element, "optional", is_optional);
            const std::size_t earlier = unread_.size();
            if (element.usage->is_known) {
                add(parent, element);
            } else if (const std::string_view meant = likely_name(element.name, known); !meant.empty()) {
                add_mistake(element.line, "", fmt::format("<{}>", excerpt(element.name)),
                            fmt::format("is skipped; did you mean <{}>?", meant));
            } else {
                unread_.push_back({parent.name, element.name});
            }
            if (is_optional) unread_.resize(earlier);
        }
    }

    std::vector<UnreadMml> finish(const std::string& file, Warnings& warnings) {
        for (const Mistake& mistake : mistakes_) {
            std::string others;
            for (std::size_t i = 1; i < std::min(mistake.cases.size(), max_listed); ++i) {
                others += fmt::format("{} {} on line {}", i == 1 ? " (likewise" : ",", mistake.cases[i].written,
                                      mistake.cases[i].line);
            }
            if (mistake.cases.size() > max_listed)
                others += fmt::format(", and {} more", mistake.cases.size() - max_listed);
            warnings.add({file, mistake.cases.front().line},
                         fmt::format("{} {}{}{}", mistake.cases.front().written, mistake.outcome, others,
                                     others.empty() ? "" : ")"));
        }
        return std::move(unread_);
    }

private:
    struct Mistake {
        struct Case {
            int line = 0;
            std::string written;
        };

        std::string outcome;
        std::vector<Case> cases;
    };

    /// Mistakes with the same `kind` and `outcome` share a message.
    void add_mistake(int line, const std::string& kind, std::string written, const std::string& outcome) {
        const auto [known, is_new] = mistake_indices_.try_emplace({kind, outcome}, mistakes_.size());
        if (is_new) mistakes_.push_back({outcome});
        mistakes_[known->second].cases.push_back({line, std::move(written)});
    }

    void add_mistake(const XmlElement& element, const XmlAttribute& attribute, const std::string& outcome) {
        add_mistake(
            attribute.line, element.name + ' ' + attribute.name,
            fmt::format("{}=\"{}\" in <{}>", excerpt(attribute.name), excerpt(attribute.value), element.name),
            outcome);
    }

    static std::string advice(const XmlAttribute& attribute, const XmlUsage::Attribute& use) {
        const bool has_comma = attribute.value.find(',') != std::string::npos && !use.wanted.starts_with("a whole");
        return fmt::format("write {}{}", use.wanted, has_comma ? ", with a point and not a comma" : "");
    }

    /// Returns whether the element has all its required attributes.
    bool check_required(const XmlElement& parent, const XmlElement& element) {
        bool is_complete = true;
        for (const auto& [name, use] : element.usage->attributes) {
            if (!use.is_required || use.is_used) continue;
            is_complete = false;
            const XmlAttribute* const attribute = element.attribute(name);
            if (attribute == nullptr) {
                add_mistake(element.line, element.name, fmt::format("<{}>", element.name),
                            fmt::format("has no {}, so it is skipped", name));
            } else if (use.is_unsupported) {
                unread_.push_back({parent.name, element.name, name, std::string(trimmed(attribute->value))});
            } else {
                add_mistake(element, *attribute,
                            "is not valid, so the element is skipped; " + advice(*attribute, use));
            }
        }
        return is_complete;
    }

    void check_attribute(const XmlElement& parent, const XmlElement& element, const XmlAttribute& attribute) {
        const auto& asked = element.usage->attributes;
        if (const auto use = asked.find(attribute.name); use != asked.end()) {
            if (element.attribute(attribute.name) != &attribute) {
                add_mistake(element, attribute, "is ignored; of two with one name, the first counts");
            } else if (use->second.is_unsupported && !use->second.is_used) {
                unread_.push_back({parent.name, element.name, attribute.name});
            } else if (!use->second.is_used) {
                add_mistake(element, attribute, "is ignored; " + advice(attribute, use->second));
            }
            return;
        }
        std::vector<std::string_view> known(asked.size());
        std::ranges::transform(asked, known.begin(),
                               [](const auto& entry) { return std::string_view(entry.first); });
        if (const std::string_view meant = likely_name(attribute.name, known); !meant.empty()) {
            add_mistake(element, attribute, fmt::format("is ignored; did you mean {}?", meant));
        } else {
            unread_.push_back({parent.name, element.name, attribute.name});
        }
    }

    void add(const XmlElement& parent, const XmlElement& element) {
        if (!check_required(parent, element)) return;
        for (const XmlAttribute& attribute : element.attributes) check_attribute(parent, element, attribute);
        if (const std::string_view text = trimmed(element.text); !text.empty() && !element.usage->is_text_used)
            add_mistake(element.line, "", fmt::format("the text \"{}\" in <{}>", excerpt(text), element.name),
                        "is ignored");
        add_children_of(element);
    }

    std::vector<UnreadMml> unread_;
    /// Ordered by first occurrence.
    std::vector<Mistake> mistakes_;
    std::map<std::pair<std::string, std::string>, std::size_t> mistake_indices_;
};

}  // namespace

MmlAudit::MmlAudit(XmlDocument document) : document_(std::move(document)) {
    watch(document_.top);
}

void MmlAudit::watch(XmlElement& element) {
    element.usage = &usages_.emplace_back();
    for (XmlElement& child : element.children) watch(child);
}

std::vector<UnreadMml> MmlAudit::finish(Warnings& warnings) const {
    AuditResults results;
    results.add_children_of(document_.top);
    return results.finish(document_.file, warnings);
}

}  // namespace talus
