#pragma once

#include "art/sprites/SheetValues.h"

namespace talus::art::sprites {

/// Reads the statements that build a sheet's latest model.
class ModelReader {
public:
    explicit ModelReader(Sheet& sheet) : sheet_(sheet) {}

    void begin_model(Statement& line);
    /// Reads `bone`, `on`, `use` or a solid.
    void read(Statement& line);

private:
    /// A single bone, or a right and a left one.
    struct BonePair {
        int right = 0;
        int left = none;

        int on(BodySide side) const { return side == BodySide::left && left != none ? left : right; }
    };
    /// One placement of a statement's solid or model.
    struct Copy {
        Transform place;
        BodySide side = BodySide::middle;
    };

    Model& model() { return sheet_.models.back(); }
    BonePair find_bones(const Statement& line, std::string_view text);
    std::vector<Copy> take_copies(Statement& line, const Vec3& middle) const;
    void add_bone(Statement& line);
    void add_solid(Statement& line);
    void use_model(Statement& line);
    void insert_model(const Statement& line, const Model& other, const Copy& copy, int paint);
    void check_size(const Statement& line);

    Sheet& sheet_;
    BonePair current_bones_;
};

}  // namespace talus::art::sprites
