#pragma once

#include <vector>

#include "MML/Settings/ScenarioSettings.h"
#include "Render/Level/Visibility.h"
#include "Render/Sprites/ClippedBillboard.h"
#include "Render/Sprites/TrajectoryMarkers.h"

namespace talus {

/// The triangles of a frame's sprites, from far to near, and then those of what is in hand.
class SpriteMesh {
public:
    /// All three must outlive it.
    SpriteMesh(ShapeLibrary& shapes, const ScenarioSettings& settings, const ViewSettings& view_settings);

    /// `level` is posed as the scene has it, and `visibility` has looked at it. Throws InputError if a Shapes file
    /// is damaged.
    void build(const Scene& scene, const Level& level, const Visibility& visibility, Size size);

    const std::vector<SpriteVertex>& vertices() const { return vertices_; }
    /// The vertices from this one on are those of what is in hand.
    Index first_in_hand() const { return first_in_hand_; }
    SpriteAtlas& atlas() { return atlas_; }

private:
    /// A figure, or else a mark of the grenade's arc.
    struct Queued {
        double depth = 0;
        /// Settles ties, so that two at one depth do not flicker.
        Index turn = 0;
        const SpriteInstance* figure = nullptr;
        const ArcMark* mark = nullptr;
    };

    void queue_what_may_be_seen(const Visibility& visibility);
    void add_figure(const SpriteInstance& figure);
    void add_part(const SpriteInstance& figure, const SequenceFrame& picture, const SpriteFrame& sprite,
                  Stand stand);
    void add_mark(const ArcMark& mark);
    void add_card(const Spot& spot, const Card& card, const SpriteFrame& sprite, const SpriteLook& look);
    void cut_at_liquid(const Spot& spot, Cutting& cutting) const;
    void add_hand(const WeaponSprite& hand);
    std::optional<SpriteFrame> sprite_of(const SequenceFrame& picture, const SpriteInstance& figure);
    SpriteSetting setting_for(const SequenceFrame& picture, const ShapeFrame& frame, Index polygon,
                              TransferMode mode, Fixed phase);
    double depth_of(const WorldVertex& point) const;

    ShapeLibrary& shapes_;
    const ScenarioSettings& settings_;
    const ViewSettings& view_settings_;
    SpriteAtlas atlas_;
    SightLines sight_;
    ArcMarks arc_;

    // Of the frame that is being built.
    const Scene* scene_ = nullptr;
    const Level* level_ = nullptr;
    Size size_;
    Axes view_{0, 0};
    Axes plan_{0, 0};
    std::vector<Queued> queue_;
    std::vector<SpriteVertex> vertices_;
    Index first_in_hand_ = 0;
};

}  // namespace talus
