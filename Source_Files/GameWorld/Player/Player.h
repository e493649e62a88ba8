#pragma once

#include "Files/Physics.h"
#include "GameWorld/Collision/Move.h"
#include "GameWorld/Player/Input.h"
#include "GameWorld/Player/Start.h"

namespace talus {

struct World;

struct Player {
    Index polygon = none;
    FinePoint position;
    Fine feet = 0;

    FineAngle yaw = 0;
    /// Positive looks up.
    FineAngle pitch = 0;
    FineAngle yaw_rate = 0;
    FineAngle pitch_rate = 0;

    // Tied to the body, so turning steers them, even in mid-air.
    Fine forward_speed = 0;
    Fine rightward_speed = 0;
    /// Knock-back and currents, fixed in the world.
    FinePoint push;
    Fine vertical_speed = 0;

    /// As the last tick's move left it.
    Support support;
    /// Walking rather than falling. It stays so through the bounce that follows a step or a landing.
    bool grounded = true;
    /// The feet were below the floor last tick. Marathon's floor is a spring that steps and landings press into.
    bool sunk = false;

    /// Of a cycle.
    Fixed bob_phase = 0;
    /// Above the feet, with the bob.
    Fine eye_height = 0;
    /// Lets the eye glide over a seam that the feet take in one tick.
    Fine eye_lag = 0;

    int health = 150;

    Fine eye() const { return feet + eye_height + eye_lag; }
};

Player spawn_player(const World& world, const Start& start);
void advance_player(const World& world, const Input& input, Player& player);

}  // namespace talus
