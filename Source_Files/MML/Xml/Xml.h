// XML as a plain tree that remembers its line numbers. Names are in lower case, since MML ignores their case.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "Platform/Encoding.h"

namespace talus {

struct XmlAttribute {
    std::string name;
    std::string value;
    int line = 0;
};

struct XmlUsage;

struct XmlElement {
    std::string name;
    int line = 0;
    std::vector<XmlAttribute> attributes;
    std::string text;
    std::vector<XmlElement> children;
    /// Version 0.1.0 took `true` and `false` in lower case only.
    bool has_case_sensitive_words = false;
    /// Null except in an `MmlAudit`.
    XmlUsage* usage = nullptr;

    /// Null if the attribute is absent. If it is given twice, the first wins.
    const XmlAttribute* attribute(std::string_view attribute_name) const;
    std::vector<const XmlElement*> children_named(std::string_view child_name) const;
};

struct XmlDocument {
    std::string file;
    /// A nameless element whose children are the root elements. MML allows any number of roots.
    XmlElement top;

    /// The children with this name of every root called `root_name`.
    std::vector<const XmlElement*> sections(std::string_view name, std::string_view root_name = "marathon") const;
};

/// Decodes XML text. Throws LimitError if it is too large for a tree, which takes up to 50 times the memory.
std::string decode_xml_within_limits(const std::string& file, ByteView bytes,
                                     LegacyEncoding legacy = LegacyEncoding::windows_1252);

/// Accepts any encoding that `decode_text` does. Throws InputError.
XmlDocument parse_xml(const std::string& file, ByteView bytes,
                      LegacyEncoding legacy = LegacyEncoding::windows_1252);

}  // namespace talus
