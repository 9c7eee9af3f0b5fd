"""Between the site's coordinates and the poses of the robot's own map."""

import cmath
import math
from dataclasses import dataclass
from typing import Any

from usher_domain.building import RobotMap


@dataclass(frozen=True)
class Pose:
    """In the site's coordinates."""

    floor: str
    x: float
    y: float
    heading: float


def to_message(pose: Pose, robot_map: RobotMap) -> dict[str, Any]:
    """A geometry_msgs/PoseStamped. It has no floor, so a robot that changes floors finds that in the frame's name."""
    point = complex(robot_map.x, robot_map.y) + complex(pose.x, pose.y) * _rotation(robot_map)
    yaw = math.radians(pose.heading + robot_map.rotation)
    return {
        "header": {"frame_id": f"{robot_map.frame}/{pose.floor}" if robot_map.changes_floors else robot_map.frame},
        "pose": {
            "position": {"x": point.real, "y": point.imag, "z": 0.0},
            "orientation": {"x": 0.0, "y": 0.0, "z": math.sin(yaw / 2), "w": math.cos(yaw / 2)},
        },
    }


def from_message(message: Any, robot_map: RobotMap, last_floor: str) -> Pose | None:
    """None unless it is a sound pose in the site's frame."""
    try:
        frame = message["header"]["frame_id"] or robot_map.frame
        position, orientation = message["pose"]["position"], message["pose"]["orientation"]
        point = (complex(position["x"], position["y"]) - complex(robot_map.x, robot_map.y)) / _rotation(robot_map)
        heading = math.degrees(2 * math.atan2(orientation["z"], orientation["w"])) - robot_map.rotation
    except (KeyError, TypeError):
        return None
    if not cmath.isfinite(point + heading) or not f"{frame}/".startswith(f"{robot_map.frame}/"):
        return None
    floor = frame[len(robot_map.frame) + 1 :] if robot_map.changes_floors else ""
    return Pose(floor or last_floor, point.real, point.imag, heading)


def _rotation(robot_map: RobotMap) -> complex:
    return cmath.rect(1, math.radians(robot_map.rotation))
