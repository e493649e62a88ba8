#include "MML/Xml/XmlScanner.h"

#include <algorithm>

namespace talus {

void for_each_tag(std::string_view text, const std::function<void(const XmlTag&)>& visit) {
    const auto find_if = [&](std::size_t from, auto matches) -> std::size_t {
        return std::find_if(text.begin() + std::min(from, text.size()), text.end(), matches) - text.begin();
    };
    const auto after = [&](std::string_view mark, std::size_t from) {
        return std::min(std::min(text.find(mark, from), text.size()) + mark.size(), text.size());
    };
    const auto is_quote_or_end = [](char c) { return c == '"' || c == '\'' || c == '>'; };

    for (XmlTag tag; (tag.start = text.find('<', tag.end)) != std::string_view::npos; visit(tag)) {
        const std::string_view rest = text.substr(tag.start);
        tag.attributes.clear();
        if (rest.starts_with("<!") || rest.starts_with("<?")) {
            const bool is_comment = rest.starts_with("<!--");
            tag.kind = is_comment ? XmlTag::Kind::comment : XmlTag::Kind::other;
            tag.end = after(is_comment ? "-->" : rest.starts_with("<![") ? "]]>" : ">", tag.start + 2);
            tag.name = {};
            continue;
        }
        const bool is_end_tag = rest.starts_with("</");
        const std::size_t name_start = tag.start + (is_end_tag ? 2 : 1);
        // Only ASCII counts as a name, so that a no-break space in any encoding ends one.
        tag.attributes_end = find_if(
            name_start, [&](signed char c) { return c <= ' ' || c == '=' || c == '/' || is_quote_or_end(c); });
        tag.name = text.substr(name_start, tag.attributes_end - name_start);
        std::size_t at = find_if(tag.attributes_end, is_quote_or_end);
        for (; !is_end_tag && at < text.size() && text[at] != '>';
             at = find_if(tag.attributes_end, is_quote_or_end)) {
            const std::size_t close = after(text.substr(at, 1), at + 1);
            tag.attributes.push_back({tag.attributes_end, at + 1, close - 1});
            tag.attributes_end = close;
        }
        tag.end = after(">", at);
        tag.kind = is_end_tag                                ? XmlTag::Kind::end
                   : text.substr(0, tag.end).ends_with("/>") ? XmlTag::Kind::empty
                                                             : XmlTag::Kind::start;
    }
}

}  // namespace talus
