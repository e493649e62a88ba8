#include "MML/Xml/Xml.h"

#include <fmt/core.h>

#include <algorithm>
#include <pugixml.hpp>

#include "Core/Error.h"
#include "Core/Limits.h"
#include "Core/Text.h"
#include "MML/Xml/MmlAudit.h"
#include "MML/Xml/XmlScanner.h"

namespace talus {
namespace {

/// MML nests seven deep at most. The limit keeps recursion over the tree safe.
constexpr int deepest_nesting = 64;
/// Attributes are searched linearly.
constexpr Index max_attributes_in_element = 1000;
constexpr std::ptrdiff_t max_tags = 1'000'000;
constexpr std::ptrdiff_t max_attributes = 4'000'000;
constexpr std::ptrdiff_t max_lines = 4'000'000;

/// Runs before parsing, so that `<Floor>` may be closed by `</floor>`.
void lower_element_names(std::string& text) {
    for_each_tag(text, [&](const XmlTag& tag) {
        if (!tag.name.empty()) std::ranges::copy(lower_case(tag.name), &text[tag.name.data() - text.data()]);
    });
}

/// Repairs the two faults that Aleph One accepts and real scenarios have: an end tag with the wrong name, and no
/// space between attributes. Line numbers do not change.
std::string repaired(std::string_view text) {
    std::string out;
    std::size_t copied = 0;
    const auto copy_up_to = [&](std::size_t end) {
        out += text.substr(copied, end - copied);
        copied = end;
    };
    const auto name_at = [&](std::size_t at) { return text.substr(at, text.find_first_of(" \t\n/>", at) - at); };
    std::vector<std::string_view> open_names;
    for_each_tag(text, [&](const XmlTag& tag) {
        for (const XmlTag::Attribute& attribute : tag.attributes) {
            copy_up_to(attribute.value_end + 1);
            out += ' ';
        }
        if (tag.kind == XmlTag::Kind::start) open_names.push_back(name_at(tag.start + 1));
        if (tag.kind != XmlTag::Kind::end || open_names.empty()) return;
        copy_up_to(tag.start + 2);
        copied += name_at(copied).size();
        out += open_names.back();
        open_names.pop_back();
    });
    return out.append(text, copied);
}

class XmlParser {
public:
    XmlParser(std::string file, std::string text) : file_(std::move(file)), text_(std::move(text)) {
        lower_element_names(text_);
        for (std::size_t end = text_.find('\n'); end != std::string::npos; end = text_.find('\n', end + 1)) {
            line_ends_.push_back(static_cast<std::ptrdiff_t>(end));
        }
    }

    XmlDocument parse() {
        // In-place parsing leaves each name at its offset in the text, which gives its line number.
        pugi::xml_document document;
        const pugi::xml_parse_result result =
            document.load_buffer_inplace(text_.data(), text_.size(), pugi::parse_default, pugi::encoding_utf8);
        if (!result && result.status != pugi::status_no_document_element) {
            throw InputError({file_, line_at(result.offset)},
                             "the XML is broken: " + lower_case(result.description()),
                             "Check that every element is closed, and that every value stands in straight quotes.");
        }
        XmlDocument parsed{file_};
        add_children(document, parsed.top, 0);
        return parsed;
    }

private:
    int line_at(std::ptrdiff_t offset) const {
        return 1 + static_cast<int>(std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin());
    }

    void add_children(pugi::xml_node node, XmlElement& element, int depth) const {
        if (depth > deepest_nesting) {
            throw LimitError({file_, element.line}, fmt::format("elements nest more than {} deep", deepest_nesting),
                             "Close each element before the next one starts.");
        }
        for (const pugi::xml_node child : node.children()) {
            if (child.type() != pugi::node_element) {
                element.text += child.value();
                continue;
            }
            XmlElement& added = element.children.emplace_back();
            added.name = child.name();
            added.line = line_at(child.name() - text_.data());
            for (const pugi::xml_attribute attribute : child.attributes()) {
                if (count_of(added.attributes) == max_attributes_in_element) {
                    throw LimitError(
                        {file_, added.line},
                        fmt::format("an element has more than {} attributes", max_attributes_in_element),
                        "Remove those that are not needed.");
                }
                added.attributes.push_back(
                    {lower_case(attribute.name()), attribute.value(), line_at(attribute.name() - text_.data())});
            }
            add_children(child, added, depth + 1);
        }
    }

    std::string file_;
    std::string text_;
    std::vector<std::ptrdiff_t> line_ends_;
};

}  // namespace

const XmlAttribute* XmlElement::attribute(std::string_view attribute_name) const {
    const auto found = std::ranges::find(attributes, attribute_name, &XmlAttribute::name);
    return found != attributes.end() ? &*found : nullptr;
}

std::vector<const XmlElement*> XmlElement::children_named(std::string_view child_name) const {
    std::vector<const XmlElement*> found;
    for (const XmlElement& child : children) {
        if (child.name != child_name) continue;
        found.push_back(&child);
        if (child.usage != nullptr) child.usage->is_known = true;
    }
    if (usage != nullptr) usage->child_names.emplace(child_name);
    return found;
}

std::vector<const XmlElement*> XmlDocument::sections(std::string_view name, std::string_view root_name) const {
    std::vector<const XmlElement*> found;
    for (const XmlElement* root : top.children_named(root_name)) {
        for (const XmlElement* section : root->children_named(name)) found.push_back(section);
    }
    return found;
}

std::string decode_xml_within_limits(const std::string& file, ByteView bytes, LegacyEncoding legacy) {
    constexpr std::string_view remedy = "Check that it is the right file; if it is, split it into several.";
    check_size_limit(file, bytes.size(), max_text_size);
    std::string text = decode_text(bytes, legacy);
    const auto limit = [&](char mark, std::ptrdiff_t most, std::string_view what) {
        if (std::ranges::count(text, mark) > most)
            throw LimitError({file}, fmt::format("it has more than {} {}", most, what), remedy);
    };
    limit('<', max_tags, "tags");
    limit('=', max_attributes, "attributes");
    limit('\n', max_lines, "lines");
    return text;
}

XmlDocument parse_xml(const std::string& file, ByteView bytes, LegacyEncoding legacy) {
    const std::string text = decode_xml_within_limits(file, bytes, legacy);
    try {
        return XmlParser(file, text).parse();
    } catch (const LimitError&) {
        throw;
    } catch (const InputError& as_written) {
        // Slopes files may be Mac Roman, whose no-break space is a letter in windows-1252 and breaks a tag.
        const bool may_be_mac_roman = legacy == LegacyEncoding::windows_1252 && is_legacy_text(bytes) &&
                                      bytes.chars().find('\xCA') != std::string_view::npos;
        try {
            return XmlParser(file,
                             repaired(may_be_mac_roman ? decode_text(bytes, LegacyEncoding::mac_roman) : text))
                .parse();
        } catch (const InputError&) {
            throw InputError(as_written);  // The first error's line is nearer to the mistake.
        }
    }
}

}  // namespace talus
