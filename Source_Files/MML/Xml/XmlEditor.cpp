#include "MML/Xml/XmlEditor.h"

#include <fmt/core.h>
#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <boost/locale/encoding_utf.hpp>
#include <functional>
#include <iterator>
#include <tuple>
#include <utility>
#include "Core/Error.h"
#include "Core/Text.h"
#include "Platform/Encoding.h"

namespace talus {

std::string escaped_for_xml(std::string_view value) {
    std::string escaped;
    for (const char32_t letter : boost::locale::conv::utf_to_utf<char32_t>(std::string(value))) {
        const bool is_plain =
            letter >= ' ' && letter < 127 && std::u32string_view(U"<>&\"'").find(letter) == std::string::npos;
        escaped +=
            is_plain ? std::string(1, static_cast<char>(letter)) : fmt::format("&#{};", std::uint32_t{letter});
    }
    return escaped;
}

XmlEditor::XmlEditor(const std::string& file, ByteView bytes)
    : document_(parse_xml(file, bytes)), original_(bytes.copy()), text_(editable_text(bytes)) {
    if (const std::size_t end = text_.find_first_of("\r\n"); end != std::string::npos)
        line_end_ = text_.substr(end, text_.compare(end, 2, "\r\n") == 0 ? 2 : 1);

    for (std::size_t at = 0; at < text_.size(); ++at) {
        if (text_[at] == '\r' || text_[at] == '\n') line_starts_.push_back(at + 1);
    }

    std::vector<ElementSpan> spans;
    std::vector<std::size_t> open;
    for_each_tag(text_, [&](const XmlTag& tag) {
        if (tag.kind == XmlTag::Kind::start) open.push_back(spans.size());
        if (tag.kind == XmlTag::Kind::start || tag.kind == XmlTag::Kind::empty) spans.push_back({tag});
        if (tag.kind != XmlTag::Kind::end || open.empty()) return;
        spans[open.back()].end_tag_start = tag.start;
        spans[open.back()].end = tag.end;
        open.pop_back();
    });
    const std::function<void(const XmlElement&)> pair_up = [&](const XmlElement& parent) {
        for (const XmlElement& child : parent.children) {
            const std::size_t next = spans_.size();
            if (next == spans.size() || spans[next].tag.attributes.size() != child.attributes.size()) {
                throw InputError({file, child.line}, "this XML is too unusual to be edited",
                                 "Remove its DOCTYPE, and save it as UTF-8.");
            }
            spans_[&child] = std::move(spans[next]);
            pair_up(child);
        }
    };
    pair_up(document_.top);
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
    return boost::replace_all_copy(std::string(trimmed(xml)), "\n", line_end_ + margin);
}

void XmlEditor::set_attribute(const XmlElement& element, std::string_view name, std::string_view value) {
    const ElementSpan& span = spans_.at(&element);
    if (const XmlAttribute* const old = element.attribute(name)) {
        const XmlTag::Attribute& place = span.tag.attributes[old - element.attributes.data()];
        if (old->value != value) splices_.push_back({place.value_start, place.value_end, escaped_for_xml(value)});
    } else {
        splices_.push_back({span.tag.attributes_end, span.tag.attributes_end,
                            fmt::format(R"( {}="{}")", name, escaped_for_xml(value))});
    }
}

void XmlEditor::remove_attribute(const XmlElement& element, std::string_view name) {
    for (std::size_t i = 0; i < element.attributes.size(); ++i) {
        const XmlTag::Attribute& place = spans_.at(&element).tag.attributes[i];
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
    // A trailing comment on the element's line stays with the element.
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
    if (span.end == span.tag.end) {
        const std::size_t closing = text_.find_last_not_of(" \t", span.end - 3) + 1;
        return {closing, span.end, fmt::format(">{}{}{}</{}>", line_end_, lines, outer, parent.name)};
    }
    if (!starts_its_line(span.end_tag_start))
        return {span.end_tag_start, span.end_tag_start, line_end_ + lines + outer};
    const std::size_t at = start_of_line(span.end_tag_start);
    return {at, at, lines};
}

std::string XmlEditor::source_of(const XmlElement& element) const {
    std::string source(raw_source_of(element));
    boost::replace_all(source, "\r\n", "\n");
    std::ranges::replace(source, '\r', '\n');
    return boost::replace_all_copy(source, '\n' + margin_of(element), "\n");
}

std::string_view XmlEditor::raw_source_of(const XmlElement& element) const {
    const ElementSpan& span = spans_.at(&element);
    return std::string_view(text_).substr(span.start, span.end - span.start);
}

Bytes XmlEditor::bytes() const {
    std::vector<Splice> splices = splices_;
    for (const auto& [parent, xml] : new_children_) splices.push_back(splice_for_children(*parent, xml));
    // At equal offsets, insertions come first, and then the widest replacement, which swallows the others.
    const auto rank = [](const Splice& splice) {
        return std::tuple(splice.start, splice.end != splice.start, ~splice.end);
    };
    std::ranges::stable_sort(splices, [&](const Splice& a, const Splice& b) { return rank(a) < rank(b); });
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
