// Scanning XML, and editing it in place.
#include <gtest/gtest.h>
#include "MML/Xml/XmlEditor.h"
#include "Platform/Encoding.h"

namespace talus::test {
namespace {

template <typename Edit>
std::string edited(std::string_view xml, const Edit& edit) {
    XmlEditor text("a.mml", ByteView(xml));
    edit(text, text.document().top.children.front());
    return std::string(ByteView(text.bytes()).chars());
}

TEST(XmlEditor, AnAttributeChangesAndNothingElseDoes) {
    const auto edit = [](XmlEditor& text, const XmlElement& root) {
        text.set_attribute(root.children[0], "x", "<\"é\">");
        text.remove_attribute(root.children[0], "gone");
        text.set_attribute(root.children[0], "added", "3");
    };
    EXPECT_EQ(edited("<A><!-- <b x='0'/> Caf\x8E --><B  X = '1>' gone=\"2\"y='3' /></a>", edit),
              "<A><!-- <b x='0'/> Caf\x8E --><B  X = '&#60;&#34;&#233;&#34;&#62;'y='3' added=\"3\" /></a>");
}

TEST(XmlEditor, NewElementsTakeTheFilesIndentationAndLineEnds) {
    const auto edit = [](XmlEditor& text, const XmlElement& root) {
        text.insert_before(root.children[0], "<first/>");
        text.insert_after(root.children[0], "<next>\n  <inner/>\n</next>");
        text.remove(root.children[1]);
        text.append_to(root.children[2], "<child/>");
        text.append_to(root, "<last/>");
    };
    EXPECT_EQ(edited("<a>\r\n\t<b/> <!-- b's -->\r\n\t<c/>\r\n\t<d />\r\n</a>", edit),
              "<a>\r\n\t<first/>\r\n\t<b/> <!-- b's -->\r\n\t<next>\r\n\t  <inner/>\r\n\t</next>\r\n"
              "\t<d>\r\n\t  <child/>\r\n\t</d>\r\n\t<last/>\r\n</a>");
}

TEST(XmlEditor, AnEditInsideWhatIsRemovedIsDropped) {
    const auto edit = [](XmlEditor& text, const XmlElement& root) {
        text.set_attribute(root.children[0].children[0], "x", "2");
        text.remove(root.children[0]);
    };
    EXPECT_EQ(edited("<a><b><c x='1'/></b><d/></a>", edit), "<a><d/></a>");
}

TEST(XmlEditor, WideTextStaysWide) {
    // Every character here is one code unit, whose low byte is its Latin-1 code.
    const auto wide = [](std::string_view latin_1, int width, bool is_big_endian) {
        Bytes bytes;
        for (const char32_t unit : U'\uFEFF' + std::u32string(ByteView(latin_1).begin(), ByteView(latin_1).end())) {
            for (int i = 0; i < width; ++i)
                bytes.push_back(static_cast<std::uint8_t>(unit >> (8 * (is_big_endian ? width - 1 - i : i))));
        }
        return bytes;
    };
    for (const auto& [width, is_big_endian] : {std::pair(2, false), {2, true}, {4, false}, {4, true}}) {
        XmlEditor text("a.mml", wide("<a x='1'><!-- \xE9 --></a>", width, is_big_endian));
        text.set_attribute(text.document().top.children.front(), "x", "2");
        EXPECT_EQ(text.bytes(), wide("<a x='2'><!-- \xE9 --></a>", width, is_big_endian));
        EXPECT_EQ(decode_text(text.bytes()), "<a x='2'><!-- é --></a>");
    }
}

TEST(XmlScanner, FindsEachTagAndIsNotMisledByQuotesOrComments) {
    using enum XmlTag::Kind;
    using Found = std::tuple<XmlTag::Kind, std::string_view, std::string_view, std::size_t>;
    constexpr std::string_view text = "<?x?><a b='>'c=\"'\">t<!-- <c> --><![CDATA[<d>]]><e/></a ><f g='";
    std::vector<Found> found;
    for_each_tag(text, [&](const XmlTag& tag) {
        found.emplace_back(tag.kind, text.substr(tag.start, tag.end - tag.start), tag.name, tag.attributes.size());
    });
    EXPECT_EQ(found, (std::vector<Found>{{other, "<?x?>", "", 0},
                                         {start, "<a b='>'c=\"'\">", "a", 2},
                                         {comment, "<!-- <c> -->", "", 0},
                                         {other, "<![CDATA[<d>]]>", "", 0},
                                         {empty, "<e/>", "e", 0},
                                         {end, "</a >", "a", 0},
                                         {start, "<f g='", "f", 1}}));
}

}  // namespace

}  // namespace talus::test
