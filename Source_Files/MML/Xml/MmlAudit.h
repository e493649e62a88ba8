// Finds the parts of an MML document that its readers drop. The functions of Values.h note what each reader asks
// for and what it gets, so there is no list of the supported names to keep in step with the readers.
#pragma once

#include <deque>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "Core/Error.h"
#include "MML/Xml/Xml.h"

namespace talus {

/// What the readers have done with one element.
struct XmlUsage {
    struct Attribute {
        bool is_used = false;
        /// The element is skipped without it.
        bool is_required = false;
        /// Its value is sound, but chooses something that Talus does not have.
        bool is_unsupported = false;
        /// What a value that was refused should be: "a whole number from 0 to 7".
        std::string wanted;
    };

    /// A reader knows it by its name.
    bool is_known = false;
    bool is_text_used = false;
    /// All that were asked for, whether the element has them or not.
    std::map<std::string, Attribute, std::less<>> attributes;
    std::set<std::string, std::less<>> child_names;
};

/// Something that no reader asked for, and that is no misspelling of what one did.
struct UnreadMml {
    /// Empty for a root.
    std::string parent;
    std::string element;
    /// Empty for the whole element.
    std::string attribute;
    /// Empty unless the whole element is skipped for this value of the attribute.
    std::string value;
};

class MmlAudit {
public:
    explicit MmlAudit(XmlDocument document);
    // The elements point to their usage.
    MmlAudit(const MmlAudit&) = delete;
    MmlAudit& operator=(const MmlAudit&) = delete;

    /// Give this to every reader, and then call `finish`.
    const XmlDocument& document() const { return document_; }
    /// Warns of the author's slips, with one message for each kind, and returns the rest of what was dropped.
    std::vector<UnreadMml> finish(Warnings& warnings) const;

private:
    void watch(XmlElement& element);

    XmlDocument document_;
    std::deque<XmlUsage> usages_;
};

}  // namespace talus
