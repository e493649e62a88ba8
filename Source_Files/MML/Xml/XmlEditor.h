// An XML file as text to be edited. What is not edited keeps its bytes: comments, order, layout and encoding.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>
#include "MML/Xml/Xml.h"

namespace talus {

/// `value` for a place between double quotes, in plain ASCII.
std::string escaped_for_xml(std::string_view value);

/// Edits are collected, and `bytes` applies them: until then `document` stays as it was read. An edit inside an
/// element that is removed or replaced is dropped. New XML is ASCII, in lines that end in LF and are indented
/// from the margin; it takes the file's line ends, and the indentation of its place.
class XmlEditor {
public:
    /// Throws InputError.
    XmlEditor(const std::string& file, ByteView bytes);
    // Elements are known by their addresses.
    XmlEditor(const XmlEditor&) = delete;
    XmlEditor& operator=(const XmlEditor&) = delete;

    const XmlDocument& document() const { return document_; }

    void set_attribute(const XmlElement& element, std::string_view name, std::string_view value);
    void remove_attribute(const XmlElement& element, std::string_view name);
    /// Its line goes too, if nothing else stands on it.
    void remove(const XmlElement& element);
    void replace(const XmlElement& element, std::string_view xml);
    void insert_before(const XmlElement& element, std::string_view xml);
    void insert_after(const XmlElement& element, std::string_view xml);
    /// As its last child. `document().top` stands for the file.
    void append_to(const XmlElement& parent, std::string_view xml);

    /// The element as written, with the comments inside it, in the form that new XML takes.
    std::string source_of(const XmlElement& element) const;
    Bytes bytes() const;

private:
    struct AttributeSpan {
        std::size_t start = 0;
        /// Between the quotes.
        std::size_t value_start = 0;
        std::size_t value_end = 0;
    };
    struct ElementSpan {
        std::size_t start = 0;
        std::size_t attributes_end = 0;
        std::size_t start_tag_end = 0;
        std::size_t end_tag_start = 0;
        std::size_t end = 0;
        std::vector<AttributeSpan> attributes;

        bool is_one_tag() const { return start_tag_end == end; }
    };
    struct Splice {
        std::size_t start = 0;
        std::size_t end = 0;
        std::string text;
    };

    ElementSpan scan_start_tag(std::size_t start) const;
    std::vector<ElementSpan> scan() const;
    std::size_t start_of_line(std::size_t at) const;
    std::string margin_at(std::size_t at) const;
    bool starts_its_line(std::size_t at) const;
    std::string laid_out(std::string_view xml, const std::string& margin) const;
    Splice splice_for_children(const XmlElement& parent, const std::string& xml) const;

    XmlDocument document_;
    Bytes original_;
    /// The file's own bytes, or UTF-8 if its characters are wider.
    std::string text_;

    std::string line_end_ = "\n";
    /// In order. A file may be one long line, which it would be slow to search for each edit.
    std::vector<std::size_t> line_starts_{0};
    std::map<const XmlElement*, ElementSpan> spans_;
    std::vector<Splice> splices_;
    std::map<const XmlElement*, std::string> new_children_;
};

}  // namespace talus
