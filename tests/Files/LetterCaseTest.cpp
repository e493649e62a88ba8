// Every text format means the same in capitals.
#include <gmock/gmock.h>

#include <algorithm>
#include <cctype>

#include "Files/Physics/PhysicsReader.h"
#include "Files/Physics/PhysicsRecords.h"
#include "Files/Physics/PhysicsTable.h"
#include "Files/Physics/StandardPhysics.h"
#include "Files/Shapes/ShapesWriter.h"
#include "Files/Sounds/SoundsWriter.h"
#include "Platform/Disk.h"
#include "Support/ErrorChecks.h"
#include "Support/Scratch.h"
#include "art/Recipe.h"
#include "art/sprites/SheetReader.h"
#include "art/sprites/SpriteCollection.h"
#include "plan/Compiler.h"
#include "plan/Parser.h"
#include "plan/PlanFile.h"
#include "sound/Generate.h"

namespace talus::test {
namespace {

std::string sample(const std::string& name) {
    return decode_text(read_file(TALUS_SOURCE_DIR "/tests/samples/" + name));
}

/// Upper-cases every second line, so that a name is defined in one case and used in the other.
std::string with_capitals(std::string text, bool is_upper) {
    for (char& letter : text) {
        if (letter == '\n') is_upper = !is_upper;
        if (is_upper) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    }
    return text;
}

template <typename Read>
void expect_same_in_capitals(const std::string& text, const Read& read) {
    const auto expected = read(text);
    for (const bool is_upper : {false, true}) EXPECT_EQ(read(with_capitals(text, is_upper)), expected);
}

TEST(LetterCase, PhysicsTables) {
    const Scratch scratch;
    const auto read = [&](const std::string& text) {
        return encode_physics("", fill_from_standard_physics(read_physics_file(scratch.write("t", text))));
    };
    expect_same_in_capitals(sample("physics-1.physics"), read);
    expect_same_in_capitals(sample("physics-1-changes.physics"), read);
    expect_same_in_capitals("physics 1\nchange monster fighter_minor drops=none collection=none flags=none", read);
    const Physics physics = read_physics_file(scratch.write("t", "Physics 1\nChange Projectile Grenade Speed=180"));
    EXPECT_EQ(physics.projectiles.at(1).speed, 180);
}

TEST(LetterCase, RecordsThatDifferOnlyInCaseStayApart) {
    const std::string text =
        "physics 1\neffect 0 a\neffect 1 A\neffect 2 None\neffect 3 Été\n"
        "monster 0 m when_shot=A when_struck=a trail=None\nmonster 1 n when_shot=NONE when_struck=éTÉ";
    const std::vector<MonsterType> m = parse_physics_table("t", text).physics.monsters;
    EXPECT_EQ((std::vector{m.at(0).shot_effect, m[0].melee_impact_effect, m[0].contrail_effect, m.at(1).shot_effect,
                           m[1].melee_impact_effect}),
              (std::vector{1, 0, 2, none, 3}));
}

TEST(LetterCase, ArtRecipes) {
    const auto read = [](const std::string& text) {
        const art::Recipe recipe = art::parse_recipe("r", text);
        const art::TextureRecipe& first = recipe.textures.at(0);
        return std::tuple(recipe.frames, first.material->name, first.style.rows, first.style.base.b,
                          first.style.trim.b);
    };
    expect_same_in_capitals(
        "talus-art 1\ncollection 17\ncolour red ff0033\ndefault base=red\n0 a panels rows=5\nrepeat 1-2 a", read);
    const auto [frames, material, rows, base, trim] =
        read("talus-art 1\ncollection 17\ncolour c 000000\ncolour C 0000ff\n0 a rock base=c trim=C");
    EXPECT_EQ(std::pair(base, trim), std::pair(0.0, 1.0));
}

TEST(LetterCase, SpriteSheets) {
    const Scratch scratch;
    scratch.write("more.models", "talus-sprites 1\npaint extra matte 808080");
    expect_same_in_capitals(sample("sprites-1.sprites") + "include more.models\n", [&](const std::string& text) {
        Collection collection = generate_collection(art::sprites::read_sheet(scratch.write("s", text)));
        for (Sequence& sequence : collection.sequences)
            sequence.name.clear();  // Sequence names are stored as written.
        return encode_shapes({collection});
    });
}

TEST(LetterCase, SoundRecipes) {
    expect_same_in_capitals(sample("sounds-1.recipe") + "part écho\nnoise time=0.1\nsound 900 b\nuse ÉCHO\n",
                            [](const std::string& text) {
                                return encode_sounds(synth::generate_sounds(synth::parse_recipes("r", text)));
                            });
}

TEST(LetterCase, NamesInPlans) {
    Warnings warnings;
    const std::string text =
        "plan 1\nlevel A\nstyle Été\n floor 1\nroom Café 0,0 4,0 4,4 0,4 like=ÉTÉ\nstart 1,1 room=CAFÉ";
    const Level level = plan::compile(plan::parse_plan("p", text), warnings).level;
    EXPECT_EQ(level.polygons.at(0).floor.flat_height, units_per_world);
}

}  // namespace
}  // namespace talus::test
