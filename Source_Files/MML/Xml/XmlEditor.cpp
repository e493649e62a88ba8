#include "MML/Xml/XmlEditor.h"

#include <fmt/core.h>
#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <functional>
#include <iterator>
#include <tuple>
#include <utility>
#include "Core/Error.h"
#include "Core/Text.h"
#include "Platform/Encoding.h"

namespace talus {
namespace {

using boost::locale::conv::utf_to_utf;
constexpr std::size_t nowhere = std::string::npos;

bool is_name_letter(char letter) {
    return letter > ' ' && std::string_view("=/>\"'").find(letter) == nowhere;
}

}  // namespace

std::string escaped_for_xml(std::string_view value) {
    std::string escaped;
    for (const char32_t letter : utf_to_utf<char32_t>(std::string(value))) {
        const bool is_plain =
            letter >= ' ' && letter < 127 && std::u32string_view(U"<>&\"'").find(letter) == nowhere;
        escaped +=
            is_plain ? std::string(1, static_cast<char>(letter)) : fmt::format("&#{};", std::uint32_t{letter});
    }
    return escaped;
}

XmlEditor::XmlEditor(const std::string& file, ByteView bytes)
    : document_(parse_xml(file, bytes)), original_(bytes.copy()), text_(editable_text(bytes)) {
    if (const std::size_t end = text_.find_first_of("\r\n"); end != nowhere)
        line_end_ = text_.substr(end, text_.compare(end, 2, "\r\n") == 0 ? 2 : 1);

    for (std::size_t at = 0; at < text_.size(); ++at) {
        if (text_[at] == '\r' || text_[at] == '\n') line_starts_.push_back(at + 1);
    }

    const std::vector<ElementSpan> spans = scan();
    const std::function<void(const XmlElement&)> pair_up = [&](const XmlElement& parent) {
        for (const XmlElement& child : parent.children) {
            const std::size_t next = spans_.size();
            if (next == spans.size() || spans[next].attributes.size() != child.attributes.size()) {
                throw InputError({file, child.line}, "this XML is too unusual to be edited",
                                 "Remove its DOCTYPE, and save it as UTF-8.");
            }
            spans_[&child] = spans[next];
            pair_up(child);
        }
    };
    pair_up(document_.top);
}

XmlEditor::ElementSpan XmlEditor::scan_start_tag(std::size_t start) const {
    ElementSpan span{.start = start};
    std::size_t at = start + 1;
    while (at < text_.size() && is_name_letter(text_[at])) ++at;
    span.attributes_end = at;
    while ((at = text_.find_first_of("\"'>", at)) != nowhere && text_[at] != '>') {
        const std::size_t close = std::min(text_.find(text_[at], at + 1), text_.size() - 1);
        span.attributes.push_back({span.attributes_end, at + 1, close});
        span.attributes_end = at = close + 1;
    }
    span.start_tag_end = span.end_tag_start = span.end = std::min(at, text_.size() - 1) + 1;
    return span;
}

std::vector<XmlEditor::ElementSpan> XmlEditor::scan() const {
    std::vector<ElementSpan> spans;
    std::vector<std::size_t> open;
    const auto after = [&](std::string_view end, std::size_t from) {
        const std::size_t found = text_.find(end, from);
        return found == nowhere ? text_.size() : found + end.size();
    };
    for (std::size_t at = text_.find('<'); at != nowhere; at = text_.find('<', at)) {
        const std::string_view rest = std::string_view(text_).substr(at);
        if (rest.starts_with("<!") || rest.starts_with("<?")) {
            at = after(rest.starts_with("<!--") ? "-->" : rest.starts_with("<![") ? "]]>" : ">", at + 2);
        } else if (rest.starts_with("</")) {
            const std::size_t start = std::exchange(at, after(">", at));
            if (open.empty()) continue;
            spans[open.back()].end_tag_start = start;
            spans[open.back()].end = at;
            open.pop_back();
        } else {
            at = spans.emplace_back(scan_start_tag(at)).start_tag_end;
            if (at < 2 || text_[at - 2] != '/') open.push_back(spans.size() - 1);
        }
    }
    return spans;
}

std::size_t XmlEditor::start_of_line(std::size_t at) const {
    return *std::prev(std::ranges::upper_bound(line_starts_, at));
}

std::string XmlEditor::margin_at(std::size_t at) const {
    const std::size_t start = start_of_line(at);
    return text_.substr(start, std::min(text_.find_first_not_of(" \t", start), at) - start);
}

bool XmlEditor::starts_its_line(std::size_t at) const {
    return start_of_line(at) + margin_at(at).size() == at;
}

std::string XmlEditor::laid_out(std::string_view xml, const std::string& margin) const {
    std::string text;
    for (const char letter : trimmed(xml)) text += letter == '\n' ? line_end_ + margin : std::string(1, letter);
    return text;
}

void XmlEditor::set_attribute(const XmlElement& element, std::string_view name, std::string_view value) {
    const ElementSpan& span = spans_.at(&element);
    if (const XmlAttribute* const old = element.attribute(name)) {
        const AttributeSpan& place = span.attributes[old - element.attributes.data()];
        if (old->value != value) splices_.push_back({place.value_start, place.value_end, escaped_for_xml(value)});
    } else {
        splices_.push_back(
            {span.attributes_end, span.attributes_end, fmt::format(R"( {}="{}")", name, escaped_for_xml(value))});
    }
}

void XmlEditor::remove_attribute(const XmlElement& element, std::string_view name) {
    for (std::size_t i = 0; i < element.attributes.size(); ++i) {
        const AttributeSpan& place = spans_.at(&element).attributes[i];
        if (element.attributes[i].name == name) splices_.push_back({place.start, place.value_end + 1, ""});
    }
}

void XmlEditor::remove(const XmlElement& element) {
    const ElementSpan& span = spans_.at(&element);
    const std::size_t next = std::min(text_.find_first_not_of(" \t", span.end), text_.size());
    if (starts_its_line(span.start) && text_.compare(next, line_end_.size(), line_end_) == 0) {
        splices_.push_back({start_of_line(span.start), next + line_end_.size(), ""});
    } else {
        splices_.push_back({span.start, span.end, ""});
    }
}

void XmlEditor::replace(const XmlElement& element, std::string_view xml) {
    const ElementSpan& span = spans_.at(&element);
    splices_.push_back({span.start, span.end, laid_out(xml, margin_at(span.start))});
}

void XmlEditor::insert_before(const XmlElement& element, std::string_view xml) {
    const std::size_t start = spans_.at(&element).start;
    const std::string margin = margin_at(start);
    const std::size_t at = starts_its_line(start) ? start_of_line(start) : start;
    splices_.push_back({at, at,
                        at == start && !margin.empty() ? laid_out(xml, margin) + ' '
                                                       : margin + laid_out(xml, margin) + line_end_});
}

void XmlEditor::insert_after(const XmlElement& element, std::string_view xml) {
    const ElementSpan& span = spans_.at(&element);
    const std::string margin = margin_at(span.start);
    // A comment that ends the element's line belongs to it.
    std::size_t at = std::min(text_.find_first_not_of(" \t", span.end), text_.size());
    if (text_.compare(at, 4, "<!--") == 0)
        at = std::min(text_.find_first_not_of(" \t", text_.find("-->", at) + 3), text_.size());
    if (text_.compare(at, line_end_.size(), line_end_) == 0) {
        at += line_end_.size();
        splices_.push_back({at, at, margin + laid_out(xml, margin) + line_end_});
    } else {
        splices_.push_back({span.end, span.end, ' ' + laid_out(xml, margin)});
    }
}

void XmlEditor::append_to(const XmlElement& parent, std::string_view xml) {
    new_children_[&parent].append(trimmed(xml)).append("\n");
}

XmlEditor::Splice XmlEditor::splice_for_children(const XmlElement& parent, const std::string& xml) const {
    if (&parent == &document_.top) {
        const std::size_t end = std::min(text_.find_first_of(std::string_view("\0\x1A", 2)), text_.size());
        return {end, end, (start_of_line(end) == end ? "" : line_end_) + laid_out(xml, "") + line_end_};
    }
    const ElementSpan& span = spans_.at(&parent);
    const std::string outer = margin_at(span.start);
    std::string inner = outer + "  ";
    if (!parent.children.empty() && starts_its_line(spans_.at(&parent.children.back()).start))
        inner = margin_at(spans_.at(&parent.children.back()).start);
    const std::string lines = inner + laid_out(xml, inner) + line_end_;
    if (span.is_one_tag()) {
        const std::size_t closing = text_.find_last_not_of(" \t", span.end - 3) + 1;
        return {closing, span.end, fmt::format(">{}{}{}</{}>", line_end_, lines, outer, parent.name)};
    }
    if (!starts_its_line(span.end_tag_start))
        return {span.end_tag_start, span.end_tag_start, line_end_ + lines + outer};
    const std::size_t at = start_of_line(span.end_tag_start);
    return {at, at, lines};
}

std::string XmlEditor::source_of(const XmlElement& element) const {
    const ElementSpan& span = spans_.at(&element);
    const std::string margin = margin_at(span.start);
    std::string source;
    for (std::size_t at = span.start; at < span.end; ++at) {
        if (text_.compare(at, 2, "\r\n") == 0) continue;
        const bool ends_line = text_[at] == '\r' || text_[at] == '\n';
        source += ends_line ? '\n' : text_[at];
        if (ends_line && text_.compare(at + 1, margin.size(), margin) == 0) at += margin.size();
    }
    return source;
}

Bytes XmlEditor::bytes() const {
    std::vector<Splice> splices = splices_;
    for (const auto& [parent, xml] : new_children_) splices.push_back(splice_for_children(*parent, xml));
    // At one place, insertions come first, and then the widest cut, which swallows the others.
    const auto rank = [](const Splice& splice) {
        return std::tuple(splice.start, splice.end != splice.start, ~splice.end);
    };
    std::stable_sort(splices.begin(), splices.end(),
                     [&](const Splice& a, const Splice& b) { return rank(a) < rank(b); });
    std::string edited;
    std::size_t copied = 0;
    for (const Splice& splice : splices) {
        if (splice.start < copied) continue;
        edited.append(text_, copied, splice.start - copied).append(splice.text);
        copied = splice.end;
    }
    edited.append(text_, copied);
    return encoded_like(original_, edited);
}

}  // namespace talus
