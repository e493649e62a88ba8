// Finds the parts of an MML document that its readers ignore. The functions of MmlValues.h record what each reader
// asks for, so there is no separate list of supported names to maintain.
#pragma once

#include <deque>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "Core/Error.h"
#include "MML/Xml/Xml.h"

namespace talus {

/// Records how the readers used one element.
struct XmlUsage {
    struct Attribute {
        bool is_used = false;
        /// The element is skipped without this attribute.
        bool is_required = false;
        /// The value is valid, but selects something that Talus does not support.
        bool is_unsupported = false;
        /// Describes a valid value if this one was refused: "a whole number from 0 to 7".
        std::string wanted;
    };

    /// A reader asked for the element by name.
    bool is_known = false;
    bool is_text_used = false;
    /// Every attribute that a reader asked for, whether or not the element has it.
    std::map<std::string, Attribute, std::less<>> attributes;
    std::set<std::string, std::less<>> child_names;
};

/// An element or attribute that no reader asked for, and that is not a misspelling of one that a reader did.
struct UnreadMml {
    /// Empty if the element is a root.
    std::string parent;
    std::string element;
    /// Empty if the whole element is unread.
    std::string attribute;
    /// Set if the whole element is skipped because the attribute has this value.
    std::string value;
};

class MmlAudit {
public:
    explicit MmlAudit(XmlDocument document);
    // Not copyable, because the elements point into `usages_`.
    MmlAudit(const MmlAudit&) = delete;
    MmlAudit& operator=(const MmlAudit&) = delete;

    /// Pass this document to every reader, and then call `finish`.
    const XmlDocument& document() const { return document_; }
    /// Warns once of each kind of mistake by the author, and returns everything else that was not read.
    std::vector<UnreadMml> finish(Warnings& warnings) const;

private:
    void watch(XmlElement& element);

    XmlDocument document_;
    std::deque<XmlUsage> usages_;
};

}  // namespace talus
