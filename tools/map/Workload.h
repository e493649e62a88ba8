#pragma once

#include "Scenario/LevelSelection.h"
