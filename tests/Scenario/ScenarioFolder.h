// A scenario in a folder of its own, and the files to put there.
#pragma once

#include "Platform/Disk.h"
#include "Scenario/Scenario.h"
#include "Support/BinaryLayout.h"
#include "Support/ErrorChecks.h"
#include "Support/Mml.h"
#include "Support/Scratch.h"
#include "Support/ZipBuilder.h"

namespace talus::test {

using V = std::vector<int>;
using Paths = std::vector<std::string>;

/// Raises the floors of some polygons to a whole height.
inline std::string raising(const std::string& polygons, int height, const std::string& level = "",
                           const std::string& slopes = "") {
    return mml("<slopes " + slopes + ">\n<level " + level + "><polygon index='" + polygons + "'><floor b='" +
               std::to_string(height) + "'/></polygon></level></slopes>");
}

inline Chunks embedding(const std::string& script) {
    return {{"MMLS", BinaryLayout(76).i16(0, {1}).text(6, "script").i32(72, {count_of(script)}).text(76, script)}};
}

inline std::string plugin(const std::string& attributes, const std::string& children = "") {
    return "<plugin " + attributes + "><mml file='a.mml'/>" + children + "</plugin>";
}

/// The `._NAME` file that holds a resource fork.
inline Bytes apple_double_of(const Bytes& fork) {
    return BinaryLayout(38)
        .i32(0, {0x00051607, 0x00020000})
        .i16(24, {1})
        .i32(26, {2, 38, count_of(fork)})
        .put(38, fork)
        .bytes;
}

inline std::string text_of(const std::optional<Bytes>& bytes) {
    return bytes ? std::string(ByteView(*bytes).chars()) : "nothing";
}

class ScenarioFolder : public testing::Test {
protected:
    void write_map(const Chunks& more = {}) const { scratch.write("Map.sceA", wad_of({Corridor(5).chunks(more)})); }
    void write_two_levels() const {
        scratch.write("Map.sceA", wad_of({Corridor(1, "First").chunks(), Corridor(1, "Caf\x8E").chunks()}));
    }

    V floors(int number = 0) {
        V heights;
        for (const Polygon& polygon : Scenario(options, warnings).level(number, warnings).polygons) {
            heights.push_back(polygon.floor.surface.height_at(Point{}) / fine_per_world);
        }
        return heights;
    }

    /// Writes a file, and returns the height of the first floor in each of two levels.
    V floors_with(const std::string& name, const std::string& text) {
        scratch.write(name, text);
        return {floors(0).at(0), floors(1).at(0)};
    }

    ScenarioSettings settings() { return Scenario(options, warnings).settings(0, warnings); }

    /// Writes a plugin that raises some floors.
    void write_plugin(const std::string& folder, const std::string& xml, const std::string& polygons,
                      int height) const {
        scratch.write("Plugins/" + folder + "/Plugin.xml", xml);
        scratch.write("Plugins/" + folder + "/a.mml", raising(polygons, height));
    }

    /// Writes a map with two levels, and TEXT resources from 128 up.
    void write_scripted_map(const std::vector<std::string>& texts, const Chunks& more = {}) const {
        std::vector<Chunks> entries{Corridor(3, "First").chunks(more), Corridor(3, "Second").chunks()};
        entries.resize(128, {{"none", BinaryLayout(1)}});
        for (const std::string& text : texts) entries.push_back({{"text", BinaryLayout().text(0, text)}});
        scratch.write("Map.sceA", wad_of(entries));
    }

    Scratch scratch;
    ScenarioOptions options{scratch.path("Map.sceA")};
    Warnings warnings;
};

}  // namespace talus::test
