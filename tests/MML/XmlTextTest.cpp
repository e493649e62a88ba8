#include <gtest/gtest.h>
#include "Files/Encoding.h"
#include "Files/WideText.h"
#include "MML/XmlText.h"

namespace talus::test {
namespace {

template <typename Edit>
std::string edited(std::string_view xml, const Edit& edit) {
    XmlText text("a.mml", ByteView(xml));
    edit(text, text.document().top.children.front());
    return std::string(ByteView(text.bytes()).chars());
}

TEST(XmlText, AnAttributeChangesAndNothingElseDoes) {
    const auto edit = [](XmlText& text, const XmlElement& root) {
        text.set_attribute(root.children[0], "x", "<\"é\">");
        text.remove_attribute(root.children[0], "gone");
        text.set_attribute(root.children[0], "added", "3");
    };
    EXPECT_EQ(edited("<A><!-- <b x='0'/> Caf\x8E --><B  X = '1>' gone=\"2\"y='3' /></a>", edit),
              "<A><!-- <b x='0'/> Caf\x8E --><B  X = '&#60;&#34;&#233;&#34;&#62;'y='3' added=\"3\" /></a>");
}

TEST(XmlText, NewElementsTakeTheFilesIndentationAndLineEnds) {
    const auto edit = [](XmlText& text, const XmlElement& root) {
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

TEST(XmlText, AnEditInsideWhatIsRemovedIsDropped) {
    const auto edit = [](XmlText& text, const XmlElement& root) {
        text.set_attribute(root.children[0].children[0], "x", "2");
        text.remove(root.children[0]);
    };
    EXPECT_EQ(edited("<a><b><c x='1'/></b><d/></a>", edit), "<a><d/></a>");
}

TEST(XmlText, WideTextStaysWide) {
    for (const TextWidth width : {TextWidth{2, false}, TextWidth{2, true}, TextWidth{4, false}}) {
        XmlText text("a.mml", widened("\xEF\xBB\xBF<a x='1'><!-- é --></a>", width));
        text.set_attribute(text.document().top.children.front(), "x", "2");
        EXPECT_EQ(width_of_text(text.bytes()).bytes, width.bytes);
        EXPECT_EQ(width_of_text(text.bytes()).is_big_endian, width.is_big_endian);
        EXPECT_EQ(decode_text(text.bytes()), "<a x='2'><!-- é --></a>");
    }
}

}  // namespace

}  // namespace talus::test
