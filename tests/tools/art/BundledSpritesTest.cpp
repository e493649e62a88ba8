#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "Files/Physics/StandardPhysics.h"
#include "Files/Shapes/ShapesPatch.h"
#include "Files/Shapes/ShapesReader.h"
#include "MML/Settings/GameplayReader.h"
#include "Platform/Disk.h"
#include "Support/RealData.h"

namespace talus {
namespace {

class BundledSprites : public testing::Test {
protected:
    static ShapeId shape(int collection_code, Index sequence) {
        if (collection_code == none || sequence == none) return {};
        return ShapeId::of(collection_code % collection_count, sequence, collection_code / collection_count);
    }

    const Collection& collection(ShapeId shape) {
        const auto [place, is_new] = decoded_.try_emplace(shape.collection());
        if (is_new) place->second = file_.collection(shape.collection()).value_or(Collection{});
        return place->second;
    }
    const Sequence& sequence(ShapeId shape) { return collection(shape).sequences.at(shape.number()); }
    const ShapeFrame& frame(ShapeId shape, int entry = 0) {
        return collection(shape).frames.at(sequence(shape).frames.at(entry));
    }

    int glowing_pixels(ShapeId shape, int entry) {
        const Bitmap& bitmap = collection(shape).bitmaps.at(frame(shape, entry).bitmap);
        const ColourTable& colours = collection(shape).colour_tables[0];
        return static_cast<int>(std::count_if(bitmap.pixels.begin(), bitmap.pixels.end(),
                                              [&](int value) { return colours[value].glows; }));
    }

    void expect_drawn(ShapeId shape) {
        if (!shape.exists()) return;
        SCOPED_TRACE(testing::Message() << "collection " << shape.collection() << ", sequence " << shape.number());
        EXPECT_LT(shape.colour_table(), count_of(collection(shape).colour_tables));
        const Sequence& found = sequence(shape);
        EXPECT_GT(found.frames_per_view, 0);
        EXPECT_EQ(count_of(found.frames), found.view_count() * found.frames_per_view);
        for (int entry = 0; entry < count_of(found.frames); ++entry) {
            EXPECT_GT(collection(shape).bitmaps.at(frame(shape, entry).bitmap).pixels.size(), 20U) << entry;
        }
    }

    const std::string path_ = TALUS_BINARY_DIR "/share/talus/Shapes.shpA";
    const ShapesFile file_{path_, read_forks(path_)};
    const Physics physics_ = standard_physics();
    std::map<int, Collection> decoded_;
};

TEST_F(BundledSprites, EveryMonsterHasItsSequences) {
    for (const MonsterType& type : physics_.monsters) {
        const MonsterSequences& all = type.sequences;
        for (const Index number : {all.flinching, all.dying_hard, all.dying_soft, all.dead_hard, all.dead_soft,
                                   all.standing, all.moving, all.teleporting_in, all.teleporting_out}) {
            expect_drawn(shape(type.collection_code, number));
        }
        EXPECT_EQ(sequence(shape(type.collection_code, all.moving)).view_count(), 8);
        for (const MonsterAttack& attack : {type.melee, type.ranged}) {
            if (attack.projectile != none) expect_drawn(shape(type.collection_code, attack.sequence));
        }
    }
}

TEST_F(BundledSprites, MonstersFillTheirBodiesAndShowTheirShots) {
    // One monster of each kind, at its usual size.
    for (const int number : {2, 4, 10, 12, 16, 21, 25, 27, 29, 33, 36, 38, 43}) {
        SCOPED_TRACE(standard_monster_names()[number]);
        const MonsterType& type = physics_.monsters[number];
        const ShapeFrame& front = frame(shape(type.collection_code, type.sequences.standing));
        EXPECT_NEAR(front.top, type.height, type.height / 5.0);
        EXPECT_GT(front.right, type.radius * 0.65);
        EXPECT_LT(front.right, type.radius * 1.7);
        if (type.ranged.projectile == none) continue;
        const ShapeId attack = shape(type.collection_code, type.ranged.sequence);
        const int key = sequence(attack).key_frame;
        EXPECT_GT(key, 0);
        EXPECT_EQ(frame(attack, key).minimum_light, fixed_one);
        EXPECT_GT(glowing_pixels(attack, key), glowing_pixels(attack, 0));
    }
}

TEST_F(BundledSprites, EveryShotEffectItemAndPieceOfSceneryIsThere) {
    for (const ProjectileType& type : physics_.projectiles) {
        if (type.collection_code != 0)
            expect_drawn(shape(type.collection_code, type.sequence));  // Collection 0 means unused.
    }
    constexpr int only_sounds = 4;
    for (const EffectType& type : physics_.effects) {
        const ShapeId effect = shape(type.collection_code, type.sequence);
        if ((type.flags & only_sounds) == 0) {
            expect_drawn(effect);
        } else {
            EXPECT_NE(sequence(effect).first_sound, none);
        }
    }
    const GameplaySettings& settings = standard_gameplay_settings(false);
    ASSERT_EQ(settings.scenery.size(), 61U);
    for (const ItemType& type : settings.items) expect_drawn(type.shape);
    for (const SceneryType& type : settings.scenery) {
        expect_drawn(type.shape);
        if (type.is_breakable) expect_drawn(type.broken_shape);
    }
    for (const int holder : {8, 9, 25, 33, 55})
        EXPECT_NEAR(frame(settings.scenery[holder].shape).top, 0.45 * 1024, 60);
    for (const int long_weapon : {5, 8, 13, 15, 22, 34}) {
        const ShapeFrame& lying = frame(settings.items[long_weapon].shape);
        EXPECT_EQ(lying.bottom, 0);
        EXPECT_NEAR(lying.left, -lying.right, 1);
        EXPECT_GT(lying.right, lying.top);
    }
}

TEST_F(BundledSprites, WeaponsReachBelowTheScreenAndLeaveItsMiddleClear) {
    for (const WeaponType& type : physics_.weapons) {
        SCOPED_TRACE(type.item);
        for (const Index number :
             {type.idle_sequence, type.firing_sequence, type.reloading_sequence, type.charged_sequence}) {
            expect_drawn(shape(type.collection_code, number));
        }
        // The sprite's edges, in units down from the top of a view that is 1024 high.
        const ShapeFrame& idle = frame(shape(type.collection_code, type.idle_sequence));
        EXPECT_GT(type.idle_height / 64 - idle.top, 512);
        EXPECT_LT(type.idle_height / 64 - idle.top, 750);
        EXPECT_GT((type.idle_height - type.kick - type.bob) / 64 - idle.bottom, 1024 + 64);
    }
}

TEST_F(BundledSprites, APlayersTorsoSitsOnTheLegs) {
    constexpr int player = 6;
    for (int number = 0; number < 35; ++number) {
        if (number != 25) expect_drawn(ShapeId::of(player, number, 7));  // Nothing uses 25.
    }
    const ShapeFrame& legs = frame(ShapeId::of(player, 7));
    const ShapeFrame& torso = frame(ShapeId::of(player, 3));
    EXPECT_LT(legs.key_y + torso.bottom, legs.top);
    EXPECT_NEAR(legs.key_y + torso.top, physics_.monsters[0].height, 30);
}

TEST_F(BundledSprites, TheInterfaceHasTheSizesThatAlephOneDrawsFrom) {
    const Collection& interface = collection(ShapeId::of(0, 0));
    ASSERT_EQ(count_of(interface.frames), 59);
    for (Index number = 0; number < 59; ++number) EXPECT_EQ(interface.frames[number].bitmap, number);
    // A bar and its end; the sensor and its clean copy; and rows of 8, 13 and 7 rounds.
    for (const auto& [number, width, height] :
         {std::tuple(1, 180, 11), std::tuple(2, 8, 11), std::tuple(10, 123, 123), std::tuple(11, 123, 123),
          std::tuple(31, 8 * 5, 14), std::tuple(33, 13 * 4, 10), std::tuple(43, 7 * 8, 12)}) {
        const Bitmap& bitmap = interface.bitmaps.at(number);
        EXPECT_EQ(std::tuple(bitmap.width, bitmap.height, bitmap.transparent), std::tuple(width, height, false))
            << number;
    }
}

TEST_F(BundledSprites, TimingsAreThoseOfTheRealPatches) {
    REQUIRE_REAL_DATA();
    const auto timing = [](const Sequence& s) {
        return std::tuple(s.frames_per_view, s.ticks_per_frame, s.key_frame, s.loop_frame, s.transfer_mode,
                          s.transfer_ticks);
    };
    const auto sounds = [](const Sequence& s) { return std::tuple(s.first_sound, s.key_sound, s.last_sound); };
    int compared = 0;
    for (const std::string& path : files_in(test::real_file("patches"))) {
        if (!file_name_of(path).starts_with("XBLA")) continue;
        for (const CollectionPatch& patch : read_shapes_patch(path, read_file(path))) {
            for (const auto& [number, real] : patch.sequences) {
                if (patch.collection == 4 && (number == 18 || number > 24)) continue;  // Nothing uses these.
                SCOPED_TRACE(testing::Message() << path << ", sequence " << number);
                const Sequence& ours = sequence(ShapeId::of(patch.collection, number));
                EXPECT_EQ(timing(ours), timing(real));
                // The sounds of a weapon in hand come from the physics. What is silent there may have a sound here.
                EXPECT_TRUE(patch.collection == 1 || sounds(real) == sounds({}) || sounds(ours) == sounds(real));
                ++compared;
            }
        }
    }
    EXPECT_GT(compared, 100);
}

}  // namespace
}  // namespace talus
