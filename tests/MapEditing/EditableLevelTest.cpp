// Editing one level's slopes and records in a map of several.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <boost/algorithm/string/replace.hpp>
#include <string>

#include "Core/Limits.h"
#include "MapEditing/EditableMap.h"
#include "MapEditing/Geometry/FloodFill.h"
#include "MapEditing/SlopesText/PolygonElement.h"
#include "Support/BinaryLayout.h"
#include "Support/Scratch.h"

namespace talus::test {
namespace {

/// A map of two levels, "One" and "Two", each a row of three rooms.
class EditableLevels : public testing::Test {
protected:
    EditableLevels() {
        scratch.write("Map.sceA", wad_of({Corridor(3, "One").chunks(), Corridor(3, "Two").chunks()}));
    }

    EditableMap& open(const std::string& slopes) {
        scratch.write("Map.slopes.mml", slopes);
        return map.emplace(ScenarioOptions{.path = scratch.path("Map.sceA")}, warnings);
    }
    /// Sets every floor element of the level to b="0.75".
    void raise_floors(int number) {
        EditableLevel& level = map->level(number);
        level.edit_slopes(level.flat(), [](const SlopesEntry& entry) {
            entry.text.set_attribute(*surface_elements(entry.element, SurfaceKind::floor).back(), "b", "0.75");
        });
    }
    double floor_of(int number, Index polygon) {
        return fine_to_world(map->level(number).sloped().polygons[polygon].floor.surface.height_at(Point{}));
    }
    std::string side_file() const { return std::string(ByteView(map->side_file().value()).chars()); }

    Scratch scratch;
    Warnings warnings;
    std::optional<EditableMap> map;
};

TEST_F(EditableLevels, AnEditChangesOnlyThatLevelsBytesInAnyEncoding) {
    const std::string plain =
        "<marathon><!-- <level/> --><slopes>\n"
        "\t<level name='Two'><polygon index='0'><floor b='0.125'/></polygon></level><level index='0'>\n"
        "\t\t<polygon index='1'><floor b='0.5'/></polygon></level>\n"
        "</slopes><slopes><physics friction='0.5'/> <level index='1'><polygon index='2'><floor "
        "b='0.125'/></polygon>"
        "</level></slopes></marathon>";
    const auto forms_of = [](const std::string& ascii) {
        std::string utf_16 = "\xFF\xFE";
        for (const char letter : ascii) utf_16 += {letter, '\0'};
        return std::array{ascii, boost::replace_all_copy(ascii, "\n", "\r\n"), utf_16};
    };
    for (int form = 0; form < 3; ++form) {
        open(forms_of(plain)[form]);
        EXPECT_EQ(side_file(), forms_of(plain)[form]);
        raise_floors(1);
        EXPECT_EQ(floor_of(0, 1), 0.5);
        EXPECT_EQ(floor_of(1, 0), 0.75);
        EXPECT_EQ(floor_of(1, 2), 0.75);
        EXPECT_EQ(map->level(0).sloped().slope_settings.friction, fixed_one / 2);
        EXPECT_EQ(side_file(), forms_of(boost::replace_all_copy(plain, "0.125", "0.75"))[form]);
    }
}

TEST_F(EditableLevels, SlopesOutsideTheRootElementKeepTheirPlace) {
    const std::string text =
        "<slopes><level index='0'><polygon index='0'><floor b='0.5'/></polygon></level></slopes>\n"
        "<marathon><slopes><level index='1'><polygon index='1'><floor "
        "b='0.125'/></polygon></level></slopes></marathon>";
    open(text);
    raise_floors(1);
    EXPECT_EQ(side_file(), boost::replace_all_copy(text, "0.125", "0.75"));
}

TEST_F(EditableLevels, ASideFileThatHasGrownTooLargeToLoadIsRefused) {
    const std::string block = "<polygon index='0'><floor b='0.5'/></polygon></level>";
    open("<marathon><slopes><level index='0'>" + block + "<level index='1'>" + block + "</slopes></marathon>");
    // Each level stays under the limit of four million lines, but together they pass it.
    for (const int number : {0, 1}) {
        map->level(number).edit_slopes(map->level(number).flat(), [](const SlopesEntry& entry) {
            entry.text.insert_after(entry.element, "<!--" + std::string(2'100'000, '\n') + "-->");
        });
    }
    EXPECT_THROW(map->side_file(), LimitError);
}

TEST_F(EditableLevels, EmbeddedSlopesAreEditedInTheRecordsOfTheirOwnLevel) {
    open("<marathon><slopes/></marathon>");
    map->level(1).embed_slopes(ByteView(
        "<marathon><slopes><level><polygon index='2'><floor b='0.5'/></polygon></level></slopes></marathon>"));
    EXPECT_EQ(floor_of(1, 2), 0.5);
    raise_floors(1);
    EXPECT_EQ(floor_of(1, 2), 0.75);
    EXPECT_FALSE(map->level(0).has_changed_records());
    const MapFile saved("Saved.sceA", map->map_file());
    EXPECT_THAT(std::string(saved.embedded_mml(1).at(0).source.chars()), testing::HasSubstr("b='0.75'"));
}

TEST_F(EditableLevels, AFloodFillCrossesOnlyTheEdgesThatItMay) {
    const Level row = open("<marathon><slopes/></marathon>").level(0).flat();
    std::vector<bool> is_found(3);
    EXPECT_THAT(flood_fill(row, 2, is_found, [](Index, Index) { return true; }), testing::ElementsAre(2, 1, 0));
    is_found.assign(3, false);
    EXPECT_THAT(flood_fill(row, 0, is_found, [](Index from, Index) { return from == 0; }),
                testing::ElementsAre(0, 1));
    EXPECT_THAT(is_found, testing::ElementsAre(true, true, false));
}

}  // namespace
}  // namespace talus::test
