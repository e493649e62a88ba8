#include "MML/Xml/Xml.h"

#include <fmt/core.h>

#include <algorithm>
#include <pugixml.hpp>

#include "Core/Error.h"
#include "Core/Limits.h"
#include "Core/Text.h"
#include "MML/Xml/MmlAudit.h"

namespace talus {
namespace {

/// MML nests seven deep at most. The limit keeps recursion over the tree safe.
constexpr int deepest_nesting = 64;
/// They are searched one by one.
constexpr Index most_attributes_in_element = 1000;
constexpr std::ptrdiff_t most_tags = 1'000'000;
constexpr std::ptrdiff_t most_attributes = 4'000'000;
constexpr std::ptrdiff_t most_lines = 4'000'000;

/// A tree takes up to fifty times the room of its text, so its parts are counted before it is built.
std::string text_within_limits(const std::string& file, ByteView bytes, LegacyEncoding legacy) {
    constexpr std::string_view remedy = "Check that it is the right file; if it is, split it into several.";
    check_size_limit(file, bytes.size(), max_text_size);
    std::string text = decode_text(bytes, legacy);
    const auto limit = [&](char mark, std::ptrdiff_t most, std::string_view what) {
        if (std::count(text.begin(), text.end(), mark) > most)
            throw LimitError({file}, fmt::format("it has more than {} {}", most, what), remedy);
    };
    limit('<', most_tags, "tags");
    limit('=', most_attributes, "attributes");
    limit('\n', most_lines, "lines");
    return text;
}

/// Done before parsing, so that `<Floor>` may be closed by `</floor>`.
void lower_element_names(std::string& text) {
    for (std::size_t open = text.find('<'); open != std::string::npos; open = text.find('<', open + 1)) {
        const std::size_t length = text.find_first_of(" \t\n!<>\"'", open + 1) - open;
        const std::string name = lower_case(std::string_view(text).substr(open, length));
        std::copy(name.begin(), name.end(), &text[open]);
    }
}

/// Copies a start tag from after its `<`, with a space after each value, and returns what follows it.
std::string_view copy_start_tag(std::string_view rest, std::string& out) {
    char quote = 0;
    while (!rest.empty()) {
        const char letter = rest.front();
        rest.remove_prefix(1);
        out += letter;
        if (quote == 0 && letter == '>') break;
        if (letter == quote) {
            quote = 0;
            out += ' ';
        } else if (quote == 0 && (letter == '"' || letter == '\'')) {
            quote = letter;
        }
    }
    return rest;
}

/// Mends the two faults that Aleph One lets pass, and real scenarios have: a closing tag with the wrong name, and
/// no space between attributes. Lines keep their numbers.
std::string mended(std::string_view rest) {
    std::string out;
    std::vector<std::string_view> open_names;
    const auto copy_through = [&](std::string_view end) {
        const std::size_t length =
            std::min(rest.find(end), rest.size() - std::min(end.size(), rest.size())) + end.size();
        out += rest.substr(0, length);
        rest.remove_prefix(std::min(length, rest.size()));
    };
    for (copy_through("<"); !rest.empty(); copy_through("<")) {
        const std::string_view name = rest.substr(0, rest.find_first_of(" \t\n/>", 1));
        if (rest.starts_with('!') || rest.starts_with('?')) {
            copy_through(rest.starts_with("!--") ? "-->" : rest.starts_with("![") ? "]]>" : ">");
        } else if (!rest.starts_with('/')) {
            rest = copy_start_tag(rest, out);
            if (!out.ends_with("/>")) open_names.push_back(name);
        } else if (!open_names.empty()) {
            out.append("/").append(open_names.back());
            open_names.pop_back();
            rest.remove_prefix(name.size());
        }
    }
    return out;
}

class Parser {
public:
    Parser(std::string file, std::string text) : file_(std::move(file)), text_(std::move(text)) {
        lower_element_names(text_);
        for (std::size_t end = text_.find('\n'); end != std::string::npos; end = text_.find('\n', end + 1)) {
            line_ends_.push_back(static_cast<std::ptrdiff_t>(end));
        }
    }

    XmlDocument parse() {
        // Parsing in place leaves each name where it stood in the text, which gives its line.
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
        return static_cast<int>(std::lower_bound(line_ends_.begin(), line_ends_.end(), offset) -
                                line_ends_.begin()) +
               1;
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
                if (count_of(added.attributes) == most_attributes_in_element) {
                    throw LimitError(
                        {file_, added.line},
                        fmt::format("an element has more than {} attributes", most_attributes_in_element),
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
    for (const XmlAttribute& candidate : attributes) {
        if (candidate.name == attribute_name) return &candidate;
    }
    return nullptr;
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

std::vector<const XmlElement*> XmlDocument::sections(std::string_view name) const {
    std::vector<const XmlElement*> found;
    for (const XmlElement* root : top.children_named("marathon")) {
        for (const XmlElement* section : root->children_named(name)) found.push_back(section);
    }
    return found;
}

XmlDocument parse_xml(const std::string& file, ByteView bytes, LegacyEncoding legacy) {
    const std::string text = text_within_limits(file, bytes, legacy);
    try {
        return Parser(file, text).parse();
    } catch (const LimitError&) {
        throw;
    } catch (const InputError& as_written) {
        // Slopes files may be Mac Roman, whose no-break space is a letter in windows-1252 and breaks a tag.
        const bool may_be_mac_roman = legacy == LegacyEncoding::windows_1252 && is_legacy_text(bytes) &&
                                      bytes.chars().find('\xCA') != std::string_view::npos;
        try {
            return Parser(file, mended(may_be_mac_roman ? decode_text(bytes, LegacyEncoding::mac_roman) : text))
                .parse();
        } catch (const InputError&) {
            throw InputError(as_written);  // Its line is nearer to the mistake.
        }
    }
}

}  // namespace talus
