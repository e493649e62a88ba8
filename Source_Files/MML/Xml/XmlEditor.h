// Edits an XML file as text, so that comments, order, layout and encoding keep their bytes.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>
#include "MML/Xml/Xml.h"
#include "MML/Xml/XmlScanner.h"

namespace talus {

/// Escapes `value` as ASCII, for use between double quotes.
std::string escaped_for_xml(std::string_view value);

/// Collects edits, which `bytes` applies; `document` never changes. An edit inside a removed or replaced element is
/// dropped. New XML must be ASCII with LF line ends and no outer indentation. It is given the file's line ends and
/// the indentation of its position.
class XmlEditor {
public:
    /// Throws InputError.
    XmlEditor(const std::string& file, ByteView bytes);
    // Not copyable, because elements are identified by address.
    XmlEditor(const XmlEditor&) = delete;
    XmlEditor& operator=(const XmlEditor&) = delete;

    const XmlDocument& document() const { return document_; }

    void set_attribute(const XmlElement& element, std::string_view name, std::string_view value);
    void remove_attribute(const XmlElement& element, std::string_view name);
    /// Also removes the element's line, if nothing else is on it.
    void remove(const XmlElement& element);
    void replace(const XmlElement& element, std::string_view xml);
    void insert_before(const XmlElement& element, std::string_view xml);
    void insert_after(const XmlElement& element, std::string_view xml);
    /// Adds a last child. Pass `document().top` to append to the file.
    void append_to(const XmlElement& parent, std::string_view xml);

    /// The element's text with its comments, in the form that new XML takes.
    std::string source_of(const XmlElement& element) const;
    /// The element's text exactly as the file has it.
    std::string_view raw_source_of(const XmlElement& element) const;
    /// The indentation of the line on which the element starts.
    std::string margin_of(const XmlElement& element) const { return margin_at(spans_.at(&element).start); }
    const std::string& line_end() const { return line_end_; }
    Bytes bytes() const;

private:
    /// An element's start tag, and the range of its end tag, which is empty for `<a/>`.
    struct ElementSpan {
        XmlTag tag;
        std::size_t start = tag.start;
        std::size_t end_tag_start = tag.end;
        std::size_t end = tag.end;
    };

    struct Splice {
        std::size_t start = 0;
        std::size_t end = 0;
        std::string text;
    };

    std::size_t start_of_line(std::size_t at) const;
    std::string margin_at(std::size_t at) const;
    bool starts_its_line(std::size_t at) const;
    std::string laid_out(std::string_view xml, const std::string& margin) const;
    Splice splice_for_children(const XmlElement& parent, const std::string& xml) const;

    XmlDocument document_;
    Bytes original_;
    /// The file's bytes, converted to UTF-8 only if it is UTF-16 or UTF-32.
    std::string text_;

    std::string line_end_ = "\n";
    /// Sorted offsets. A file may be one long line, which would be slow to search for each edit.
    std::vector<std::size_t> line_starts_{0};
    std::map<const XmlElement*, ElementSpan> spans_;
    std::vector<Splice> splices_;
    std::map<const XmlElement*, std::string> new_children_;
};

}  // namespace talus
