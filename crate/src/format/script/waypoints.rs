//! The camera, the speed and the caption: as a pattern opens, and at each waypoint after that.

use super::origin::Origin;
use super::tokens::Arguments;
use crate::document::notes::{Annotations, MOST_STOPS, Note, NoteKind, Stop, View};

/// A script's zoom holds on any canvas of this many pixels. A smaller one zooms out to show as much.
const LEAST_CANVAS: (f64, f64) = (480.0, 320.0);
const COMMANDS: &str = "T PAUSE POI POIT X Y Z ZOOM ALL AUTOFIT GPS STEP";

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    #[default]
    Opening,
    /// Reached by running.
    Generation,
    /// A wait.
    Pause,
    /// A place to visit, which playing does not go to.
    Interest,
}

/// The place is from the pattern's centre. Without a zoom, the pattern fits.
#[derive(Clone, Copy, Default)]
struct Camera {
    x: f64,
    y: f64,
    zoom: Option<f64>,
}

/// A waypoint keeps the camera, speed and generation of the one before, unless it sets its own.
#[derive(Clone, Default)]
pub struct Waypoint {
    pub kind: Kind,
    pub caption: Option<String>,
    generation: f64,
    pause: f64,
    camera: Camera,
    camera_moved: bool,
    follow: Option<bool>,
    rate: Option<f64>,
    step: Option<f64>,
}

pub struct Waypoints {
    origin: Origin,
    /// The opening comes first.
    list: Vec<Waypoint>,
}

impl Waypoints {
    pub fn new(origin: Origin) -> Self {
        Self { origin, list: vec![Waypoint::default()] }
    }

    pub fn owns(command: &str) -> bool {
        COMMANDS.split(' ').any(|known| known == command)
    }

    pub fn have_begun(&self) -> bool {
        self.list.len() > 1
    }

    pub fn current(&mut self) -> &mut Waypoint {
        let last = self.list.len() - 1;
        &mut self.list[last]
    }

    fn begin(&mut self, kind: Kind) -> Option<&mut Waypoint> {
        // A stop may take two waypoints: one to get there, and one to wait.
        (self.list.len() <= 2 * MOST_STOPS).then_some(())?;
        let Waypoint { generation, camera, rate, step, .. } = *self.current();
        self.list.push(Waypoint { kind, generation, camera, rate, step, ..Waypoint::default() });
        Some(self.current())
    }

    pub fn obey(&mut self, command: &str, rest: &mut Arguments) -> Option<()> {
        match command {
            "T" => self.begin(Kind::Generation)?.generation = rest.whole(0.0)?,
            "PAUSE" => self.begin(Kind::Pause)?.pause = rest.number()?.clamp(0.0, 3600.0),
            "POI" => _ = self.begin(Kind::Interest)?,
            "POIT" => self.current().generation = rest.whole(0.0)?,
            "AUTOFIT" => self.current().follow = Some(!rest.has("OFF")),
            "GPS" => self.current().rate = Some(rest.number()?.clamp(0.01, 1000.0)),
            "STEP" => self.current().step = Some(rest.whole(1.0)?),
            _ => self.move_camera(command, rest)?,
        }
        Some(())
    }

    fn move_camera(&mut self, command: &str, rest: &mut Arguments) -> Option<()> {
        let opening = self.list[0].camera;
        let waypoint = self.current();
        let camera = &mut waypoint.camera;
        match (command, rest.has("INITIAL")) {
            ("ALL", true) => *camera = opening,
            ("ALL", false) => return None,
            ("X", true) => camera.x = opening.x,
            ("X", false) => camera.x = rest.number()?,
            ("Y", true) => camera.y = opening.y,
            ("Y", false) => camera.y = rest.number()?,
            (_, true) => camera.zoom = opening.zoom,
            (_, false) => camera.zoom = Some(rest.zoom()?),
        }
        waypoint.camera_moved = true;
        Some(())
    }

    fn view(&self, Camera { x, y, zoom }: Camera) -> View {
        let (width, height) = match zoom {
            Some(zoom) => (LEAST_CANVAS.0 / zoom, LEAST_CANVAS.1 / zoom),
            None => (self.origin.width * 1.25 + 16.0, self.origin.height * 1.25 + 16.0),
        };
        let (centre_x, centre_y) = self.origin.centre;
        let x = x + self.origin.lean * y;
        View { x: centre_x + x - width / 2.0, y: centre_y + y - height / 2.0, width, height, zoom }
    }

    /// Adds the opening view and the tour.
    pub fn finish(&self, annotations: &mut Annotations) {
        let opening = &self.list[0];
        let staging = &mut annotations.staging;
        let has_view = opening.camera_moved || staging.track.is_some();
        staging.view = has_view.then(|| self.view(opening.camera));
        staging.follow = opening.follow;
        staging.rate = opening.rate;
        staging.step = opening.step;
        let is_played = |point: &Waypoint| matches!(point.kind, Kind::Generation | Kind::Pause);
        staging.guided = self.list.iter().any(is_played).then_some(true);
        if self.have_begun() {
            annotations.tour = self.tour();
        } else if let Some(text) = opening.caption.clone().filter(|text| !text.is_empty()) {
            let caption = Note { kind: NoteKind::Caption, text: Some(text), ..Note::default() };
            annotations.notes.push(caption);
        }
    }

    fn tour(&self) -> Vec<Stop> {
        let mut tour: Vec<Stop> = Vec::new();
        let mut caption = None;
        for waypoint in &self.list {
            let Waypoint { kind, pause, follow, rate, step, .. } = *waypoint;
            if kind == Kind::Opening && waypoint.caption.is_none() {
                continue;
            }
            let shows_the_same =
                !waypoint.camera_moved && follow.is_none() && waypoint.caption.is_none();
            if let Some(last) = tour.last_mut().filter(|_| kind == Kind::Pause && shows_the_same) {
                last.pause = Some((last.pause.unwrap_or(0.0) + pause).min(3600.0));
                continue;
            }
            // A caption stays until another replaces it, except from one place to the next.
            if waypoint.caption.is_some() || kind == Kind::Interest {
                caption = waypoint.caption.clone().filter(|text| !text.is_empty());
            }
            tour.push(Stop {
                generation: self.origin.generation + waypoint.generation,
                view: waypoint.camera_moved.then(|| self.view(waypoint.camera)),
                follow,
                wavefront: None,
                caption: caption.clone(),
                pause: (kind != Kind::Interest).then_some(pause),
                rate,
                step,
            });
        }
        tour
    }
}
