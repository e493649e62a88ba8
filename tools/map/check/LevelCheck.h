#pragma once

#include "MapEditing/Checks/LevelCheck.h"
