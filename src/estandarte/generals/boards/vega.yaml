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
  - [El Olivar, El Soto]
  - [La Fuente, La Loma]
  - [La Loma, El Vado]
  - [El Soto, El Puente]
  - [El Vado, Villamedia]
  - [El Olivar, La Granja]
  - [Peñazul, El Ejido]
  - [El Ejido, La Aceña]
  - [Peñazul, El Pinar]
  - [El Pinar, La Dehesa]
  - [El Pozo, El Otero]
  - [El Otero, El Puente]
  - [La Dehesa, El Vado]
  - [El Puente, Villamedia]
  - [El Pinar, El Cortijo]
places:
  Peñazul: {x: 300, y: 64}
  El Ejido: {x: 460, y: 70}
  El Pinar: {x: 140, y: 80}
  La Aceña: {x: 528, y: 180, look: mill}
  La Picota: {x: 300, y: 185}
  La Dehesa: {x: 175, y: 230}
  El Pozo: {x: 418, y: 240}
  El Cortijo: {x: 70, y: 295, look: farm}
  El Mojón: {x: 300, y: 302}
  El Otero: {x: 522, y: 320}
  El Puente: {x: 440, y: 415}
  Villamedia: {x: 300, y: 420, look: town}
  El Vado: {x: 160, y: 425}
  La Loma: {x: 78, y: 520}
  La Venta: {x: 300, y: 538}
  La Granja: {x: 530, y: 545, look: farm}
  La Fuente: {x: 182, y: 600}
  El Soto: {x: 425, y: 610}
  El Crucero: {x: 300, y: 655}
  El Molino: {x: 72, y: 660, look: mill}
  El Olivar: {x: 460, y: 760}
  Las Eras: {x: 140, y: 770}
  Torrebermeja: {x: 300, y: 776}
river: [[0, 395], [80, 408], [160, 425], [235, 452], [300, 470], [370, 450], [440, 415], [520, 425], [600, 445]]
