# One supply road with branches, so a single general can lay a siege.
name: La Vega
bases: {red: Torrebermeja, blue: Peñazul}
buildings: [El Molino, La Aceña, La Granja, El Cortijo, Villamedia]
supply:
  - [Torrebermeja, El Crucero]
  - [El Crucero, La Venta]
  - [La Venta, Villamedia]
  - [El Crucero, La Fuente]
  - [La Fuente, El Molino]
  - [La Venta, El Soto]
  - [El Soto, La Granja]
  - [Peñazul, La Picota]
  - [La Picota, El Mojón]
  - [El Mojón, Villamedia]
  - [La Picota, El Pozo]
  - [El Pozo, La Aceña]
  - [El Mojón, La Dehesa]
  - [La Dehesa, El Cortijo]
roads:
  - [Torrebermeja, Las Eras]
  - [Las Eras, El Molino]
  - [Torrebermeja, El Olivar]
  - [La Fuente, La Loma]
  - [La Loma, Puente Viejo]
  - [El Soto, Puente Nuevo]
  - [El Olivar, La Granja]
  - [El Olivar, El Soto]
  - [La Venta, Puente Viejo]
  - [Peñazul, El Ejido]
  - [El Ejido, La Aceña]
  - [Peñazul, El Pinar]
  - [El Pozo, El Otero]
  - [El Otero, Puente Nuevo]
  - [La Dehesa, Puente Viejo]
  - [El Pinar, El Cortijo]
  - [El Pinar, La Dehesa]
  - [El Mojón, Puente Nuevo]
places:
  El Ejido: {x: 450, y: 65}
  Peñazul: {x: 300, y: 72}
  El Pinar: {x: 110, y: 100}
  La Aceña: {x: 528, y: 180, look: mill}
  La Picota: {x: 300, y: 190}
  La Dehesa: {x: 175, y: 230}
  El Pozo: {x: 418, y: 240}
  El Cortijo: {x: 70, y: 295, look: farm}
  El Mojón: {x: 300, y: 302}
  El Otero: {x: 522, y: 320}
  Puente Nuevo: {x: 450, y: 415}
  Villamedia: {x: 300, y: 420, look: town}
  Puente Viejo: {x: 150, y: 425}
  La Loma: {x: 78, y: 520}
  La Venta: {x: 300, y: 538}
  La Granja: {x: 530, y: 545, look: farm}
  La Fuente: {x: 182, y: 600}
  El Soto: {x: 425, y: 610}
  El Crucero: {x: 300, y: 650}
  El Molino: {x: 72, y: 660, look: mill}
  El Olivar: {x: 490, y: 740}
  Torrebermeja: {x: 300, y: 768}
  Las Eras: {x: 150, y: 775}
river: [[0, 395], [80, 408], [150, 425], [225, 432], [300, 420], [375, 408], [450, 415], [520, 432], [600, 445]]
